# Bash completion for bwledger and its three services. Commands, options and their values are
# read from --help, and what is not completed here falls back to file names.

_bwledger()
{
    local program=${1/#\~/$HOME} word=$2 previous=$3 command='' choices='' help i
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        -C | --directory | --listen | --idle) ((i++)) ;;
        [a-z]*) command=${command:-${COMP_WORDS[i]}} ;;
        esac
    done

    help=$(LC_ALL=C "$program" ${command:+"$command"} --help 2>/dev/null)
    if [[ $previous == -C || $previous == --directory ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -d -- "$word")
        return
    elif [[ $previous == --* && $help =~ \ $previous\ [A-Z]+\ [^$'\n']*\(([^\ ]+\|[^\ ]+)\) ]]; then
        choices=${BASH_REMATCH[1]//|/ }
    elif [[ $word == -* || ${program##*/} != bwledger ]]; then
        choices=$(grep -E '^ +-' <<<"$help" | grep -oE -- ' (-C|--[a-z][a-z-]*)')
    elif [[ -z $command ]]; then
        choices=$(grep -oE '^  [a-z][a-z-]+' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _bwledger bwledger bwledgerd bwledger-web bwledger-bridge
