extension Program {
    /// What may come next after some words, for a shell's completion. Empty where a file's name is
    /// as good a guess.
    /// - Parameter values: Gives the values for a placeholder such as `TYPE`.
    package func completions(after typed: [String], prefix: String, values: (String) -> [String])
        -> [String]
    {
        var words: [String] = []
        for word in typed where nextWords(after: words).contains(word) {
            words.append(word)
        }
        let command = command(words)
        let options = (command?.options ?? []) + commonOptions
        let lastOption = options.first { $0.longForm == typed.last }

        var candidates: [String] = []
        if let lastOption, let placeholder = lastOption.placeholder {
            candidates = lastOption.choices + values(placeholder)
        } else if prefix.hasPrefix("-") {
            candidates = options.map(\.longForm) + ["--help"]
        } else if typed.last == words.last {
            candidates = nextWords(after: words) + values(command?.operands.first ?? "")
        }
        return candidates.filter { $0.hasPrefix(prefix) }
    }

    /// A script that makes a shell ask the program itself, through `complete`.
    package func completionScript(for shell: String) -> String? {
        switch shell {
        case "bash":
            """
            _\(name)() { mapfile -t COMPREPLY < <(\(name) complete -- \
            "${COMP_WORDS[@]:1:COMP_CWORD}"); }
            complete -o default -F _\(name) \(name)
            """
        case "zsh":
            """
            #compdef \(name)
            local -a found=(${(f)"$(\(name) complete -- "${(@)words[2,CURRENT]}")"})
            if (( $#found )); then compadd -a found; else _files; fi
            """
        case "fish":
            """
            complete -c \(name) -a '(\(name) complete -- (commandline -opc)[2..] \
            (commandline -ct | string collect -a))'
            """
        default:
            nil
        }
    }
}
