package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SymbolTable;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Reads a script's command-line options. */
final class CommandOptions {
    private final List<String> arguments = new ArrayList<>();
    private final PhpArray result = new PhpArray();

    /** By spelling with its dashes: how many colons follow it, 1 when it needs a value and 2 when it may have one. */
    private final Map<String, Integer> known = new HashMap<>();

    private int next = 1;

    private CommandOptions() {}

    @Builtin(value = "getopt", returns = "array|false")
    static @Nullable PhpArray read(
            Request request,
            String shortOptions,
            @Default("[]") PhpArray longOptions,
            @Default("null") @Nullable Reference restIndex) {
        SymbolTable globals = request.executor.globals;
        Object argv = globals.variable("_SERVER").get() instanceof PhpArray server ? server.get("argv") : null;
        if (!((argv != null ? argv : globals.variable("argv").get()) instanceof PhpArray given)) {
            return null;
        }
        CommandOptions options = new CommandOptions();
        for (int at = given.first(); at >= 0; at = given.next(at)) {
            options.arguments.add(Convert.toName(given.valueAt(at)));
        }
        for (int at = 0; at < shortOptions.length() && Ascii.isAlphanumeric(shortOptions.charAt(at)); ) {
            int colons = shortOptions.startsWith("::", at + 1) ? 2 : shortOptions.startsWith(":", at + 1) ? 1 : 0;
            options.known.putIfAbsent("-" + shortOptions.charAt(at), colons);
            at += 1 + colons;
        }
        for (int at = longOptions.first(); at >= 0; at = longOptions.next(at)) {
            String name = Convert.toName(longOptions.valueAt(at));
            int colons = name.endsWith("::") ? 2 : name.endsWith(":") ? 1 : 0;
            options.known.putIfAbsent("--" + name.substring(0, name.length() - colons), colons);
        }
        options.readAll();
        if (restIndex != null) {
            restIndex.set((long) options.next);
        }
        return options.result;
    }

    private void readAll() {
        while (next < arguments.size()
                && arguments.get(next).startsWith("-")
                && arguments.get(next).length() > 1) {
            String argument = arguments.get(next++);
            if (argument.equals("--")) {
                return;
            } else if (argument.startsWith("--")) {
                int equals = argument.substring(0, argument.length() - 1).indexOf('=');
                String option = equals < 0 ? argument : argument.substring(0, equals);
                take(option, option.substring(2), argument.substring(option.length()));
            } else {
                int at = 1;
                while (at < argument.length()
                        && !take(
                                "-" + argument.charAt(at),
                                argument.substring(at, at + 1),
                                argument.substring(at + 1))) {
                    at++;
                }
            }
        }
    }

    /** Returns whether the rest of the argument was the option's value. */
    private boolean take(String option, String name, String rest) {
        int colons = known.getOrDefault(option, -1);
        if (colons > 0 && !rest.isEmpty()) {
            add(name, PhpString.of(rest.substring(rest.startsWith("=") ? 1 : 0)));
        } else if (colons == 1 && next < arguments.size()) {
            add(name, PhpString.of(arguments.get(next++)));
        } else if (colons == 0 || colons == 2) {
            add(name, false);
        }
        return colons > 0;
    }

    private void add(String name, Object value) {
        Object earlier = result.get(name);
        if (earlier instanceof PhpArray values) {
            values.append(value);
        } else {
            result.put(name, earlier == null ? value : PhpArray.of(earlier, value));
        }
    }
}
