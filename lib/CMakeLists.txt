set(etc ${PROJECT_SOURCE_DIR}/etc)

bwl_layer(base PkgConfig::glib)
add_custom_command(OUTPUT fr.mo DEPENDS ${etc}/po/fr.po VERBATIM
    COMMAND ${MSGFMT} --check-format --no-hash --output-file=fr.mo ${etc}/po/fr.po)
bwl_embed(bwl_base french_catalogue ${CMAKE_CURRENT_BINARY_DIR}/fr.mo)

bwl_layer(replay bwl_base PkgConfig::zlib PkgConfig::nettle)

bwl_layer(game bwl_base)
bwl_embed(bwl_game official_maps_tsv ${etc}/official-maps.tsv)

bwl_layer(rules bwl_game)

bwl_layer(referee bwl_replay bwl_game)

bwl_layer(input bwl_game PkgConfig::yaml)
bwl_embed(bwl_input example_campaign ${etc}/example/campaign.yaml)

bwl_layer(store bwl_game PkgConfig::sqlite3 PkgConfig::jansson PkgConfig::nettle)
bwl_embed(bwl_store journal_sql ${CMAKE_CURRENT_SOURCE_DIR}/store/journal.sql)
bwl_embed(bwl_store derived_sql ${CMAKE_CURRENT_SOURCE_DIR}/store/derived.sql)

bwl_layer(report bwl_game bwl_referee PkgConfig::jansson m)
set(html ${CMAKE_CURRENT_SOURCE_DIR}/report/html)
bwl_embed(bwl_report page_html ${html}/page.html)
bwl_embed(bwl_report page_css ${html}/page.css)
bwl_embed(bwl_report board_css ${html}/board.css)
bwl_embed(bwl_report console_css ${CMAKE_CURRENT_SOURCE_DIR}/report/console/console.css)

bwl_layer(campaign bwl_rules bwl_referee bwl_input bwl_store bwl_report)

bwl_layer(share bwl_campaign bwl_report)

add_subdirectory(api)
