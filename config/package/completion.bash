# Bash completion for curio. It reads the program's own --help, so it knows every command and option.

_curio() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=("$1") help word words
    local commands='/^Subcommands:/,$ s/^  \([a-z][a-z-]*\).*/\1/p'

    help=$("$1" --help 2>/dev/null)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if sed -n "$commands" <<<"$help" | grep -qxF -- "$word"; then
            command+=("$word")
            help=$("${command[@]}" --help 2>/dev/null)
        fi
    done

    if [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif ! grep -qE -- "^  (-.,)?$previous [A-Z]" <<<"$help"; then # unless the word is an option's value
        words=$(sed -n "$commands" <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

# With nothing to offer, Bash completes file names.
complete -o default -F _curio curio
