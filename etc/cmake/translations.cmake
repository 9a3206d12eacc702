# update-po: brings etc/po/fr.po in line with the sources. The tests use the same template.
find_program(XGETTEXT xgettext REQUIRED)
find_program(MSGMERGE msgmerge REQUIRED)
find_program(MSGATTRIB msgattrib REQUIRED)
file(GLOB_RECURSE worded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} lib/*.[ch] daemon/*.[ch])
set(template ${PROJECT_BINARY_DIR}/bwledger.pot)
set(catalogue ${PROJECT_SOURCE_DIR}/etc/po/fr.po)

add_custom_command(OUTPUT ${template} DEPENDS ${worded} VERBATIM
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${XGETTEXT} --from-code=UTF-8 --keyword=_ --keyword=N_ --keyword=P_:1,2
        --keyword=NP_:1,2 --add-location=file --add-comments=Translators: --output=${template} ${worded})
add_custom_target(template ALL DEPENDS ${template})
add_custom_target(update-po DEPENDS ${template} VERBATIM
    COMMAND ${MSGMERGE} --quiet --update --backup=none --width=100 ${catalogue} ${template}
    COMMAND ${MSGATTRIB} --no-obsolete --width=100 --output-file=${catalogue} ${catalogue})
