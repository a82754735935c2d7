package org.jumbophp.runtime.sapi.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options of the {@code php} command. */
final class PhpOptions {
    private static final Map<String, Character> LONG_NAMES = Map.of(
            "--file",
            'f',
            "--run",
            'r',
            "--define",
            'd',
            "--php-ini",
            'c',
            "--no-php-ini",
            'n',
            "--syntax-check",
            'l',
            "--version",
            'v',
            "--modules",
            'm',
            "--help",
            'h',
            "--no-header",
            'q');

    /** The letter of the option that replaces running a script, or 0. */
    char action;

    @Nullable
    String file;

    @Nullable
    String code;

    @Nullable
    String iniPath;

    @Nullable
    String listen;

    String documentRoot = ".";

    boolean skipsIni;

    final List<String> definitions = new ArrayList<>();
    List<String> arguments = List.of();

    /** Throws an IllegalArgumentException whose message is for the user. */
    PhpOptions(List<String> words) {
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()
                && rest.peek().startsWith("-")
                && rest.peek().length() > 1
                && !rest.peek().equals("--")) {
            String word = rest.poll();
            if (word.startsWith("--") && !LONG_NAMES.containsKey(word)) {
                throw new IllegalArgumentException("Unknown option " + word);
            }
            readLetters(word.startsWith("--") ? LONG_NAMES.get(word).toString() : word.substring(1), rest);
        }
        if (!rest.isEmpty() && rest.peek().equals("--")) {
            rest.poll();
        } else if (file == null && code == null) {
            file = rest.poll();
        }
        arguments = new ArrayList<>(rest);
    }

    private void readLetters(String letters, Deque<String> rest) {
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if ("frdcSt".indexOf(letter) >= 0) {
                set(letter, i + 1 < letters.length() ? letters.substring(i + 1) : rest.poll());
                return;
            } else if ("lvmh".indexOf(letter) >= 0) {
                action = letter;
            } else if (letter == 'n') {
                skipsIni = true;
            } else if ("qCe".indexOf(letter) < 0) {
                throw new IllegalArgumentException("Unknown option -" + letter);
            }
        }
    }

    private void set(char letter, @Nullable String value) {
        if (value == null) {
            throw new IllegalArgumentException("Option -" + letter + " needs a value");
        }
        switch (letter) {
            case 'f' -> file = value;
            case 'r' -> code = value;
            case 'c' -> iniPath = value;
            case 'S' -> listen = value;
            case 't' -> documentRoot = value;
            default -> definitions.add(value);
        }
    }
}
