# Bash completion for bwledger, bwledgerd and bwledger-web. Commands and options are read from
# --help, and what is not completed here falls back to file names.

_bwledger()
{
    local program=${1/#\~/$HOME} word=$2 previous=$3 command='' choices='' i
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        -C | --directory | --listen | --idle) ((i++)) ;;
        [a-z]*) command=${command:-${COMP_WORDS[i]}} ;;
        esac
    done

    case $previous in
    -C | --directory)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -d -- "$word")
        return
        ;;
    --phase) choices='moves purchases battles' ;;
    --format) choices='text bbcode markdown' ;;
    --encoding) choices='CP1252 CP949 UTF-16' ;;
    *)
        if [[ $word == -* || ${program##*/} != bwledger ]]; then
            choices=$(LC_ALL=C "$program" ${command:+"$command"} --help 2>/dev/null |
                grep -E '^ +-' | grep -oE -- ' (-C|--[a-z][a-z-]*)')
        elif [[ -z $command ]]; then
            choices=$(LC_ALL=C "$program" --help | grep -oE '^  [a-z][a-z-]+')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _bwledger bwledger bwledgerd bwledger-web
