set(etc ${PROJECT_SOURCE_DIR}/etc)

bwl_layer(base PkgConfig::glib)
add_custom_command(OUTPUT fr.mo DEPENDS ${etc}/po/fr.po VERBATIM
    COMMAND ${MSGFMT} --check-format --no-hash --output-file=fr.mo ${etc}/po/fr.po)
bwl_embed(bwl_base french_catalogue ${CMAKE_CURRENT_BINARY_DIR}/fr.mo)

bwl_layer(message bwl_base)

bwl_layer(replay bwl_message PkgConfig::zlib PkgConfig::nettle)

bwl_layer(game bwl_message)
bwl_embed(bwl_game official_maps_tsv ${etc}/official-maps.tsv)

bwl_layer(rules bwl_game)

bwl_layer(referee bwl_replay bwl_game)

bwl_layer(orders bwl_game)
target_link_libraries(bwl_orders PRIVATE PkgConfig::xml)

bwl_layer(config bwl_game PkgConfig::yaml)
bwl_embed(bwl_config example_campaign ${etc}/example/campaign.yaml)

bwl_layer(store bwl_game PkgConfig::sqlite3 PkgConfig::jansson PkgConfig::nettle)
bwl_embed(bwl_store journal_sql ${CMAKE_CURRENT_SOURCE_DIR}/store/journal.sql)
bwl_embed(bwl_store format_2_sql ${CMAKE_CURRENT_SOURCE_DIR}/store/format_2.sql)
bwl_embed(bwl_store derived_sql ${CMAKE_CURRENT_SOURCE_DIR}/store/derived.sql)

bwl_layer(ledger bwl_rules bwl_referee bwl_config bwl_orders bwl_store)

bwl_layer(text bwl_ledger)

bwl_layer(json bwl_text PkgConfig::jansson)

bwl_layer(map bwl_text m)
bwl_embed(bwl_map board_css ${CMAKE_CURRENT_SOURCE_DIR}/map/board.css)

bwl_layer(site bwl_map)
bwl_embed(bwl_site page_html ${CMAKE_CURRENT_SOURCE_DIR}/site/page.html)
bwl_embed(bwl_site page_css ${CMAKE_CURRENT_SOURCE_DIR}/site/page.css)

bwl_layer(share bwl_ledger bwl_site PkgConfig::minizip)

bwl_layer(actions bwl_share bwl_json)

add_subdirectory(api)
