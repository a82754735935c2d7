package org.jumbophp.runtime.ext.pdo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.value.PhpString;

/** SQL with PDO's placeholders, for drivers that have to rewrite them. */
public final class Template {
    /** By placeholder: its name, or its position. */
    private final List<Object> keys = new ArrayList<>();

    /** The text around the placeholders. */
    private final List<String> pieces = new ArrayList<>();

    /** The escape is what {@code ??} becomes. */
    public Template(String sql, SqlDialect dialect, String escape) throws SqlFailure {
        StringBuilder piece = new StringBuilder();
        int copied = 0;
        for (SqlDialect.Placeholder placeholder : dialect.scan(sql)) {
            piece.append(sql, copied, placeholder.start());
            copied = placeholder.end();
            if (placeholder.isEscape()) {
                piece.append(escape);
                continue;
            } else if (!keys.isEmpty() && keys.get(0) instanceof String != placeholder.isNamed()) {
                throw SqlFailure.badParameter("mixed named and positional parameters");
            }
            keys.add(placeholder.isNamed() ? placeholder.text() : (Object) (long) keys.size());
            pieces.add(piece.toString());
            piece.setLength(0);
        }
        pieces.add(piece.append(sql, copied, sql.length()).toString());
    }

    public int size() {
        return keys.size();
    }

    /** The argument of each placeholder. */
    public List<Query.Argument> arrange(List<Query.Argument> arguments) throws SqlFailure {
        Map<Object, Query.Argument> byKey = new HashMap<>();
        for (Query.Argument argument : arguments) {
            byKey.put(argument.key(), argument);
        }
        if (!keys.isEmpty() && byKey.size() != new HashSet<>(keys).size()) {
            throw SqlFailure.badParameter("number of bound variables does not match number of tokens");
        }
        List<Query.Argument> arranged = new ArrayList<>();
        for (Object key : keys) {
            arranged.add(byKey.containsKey(key) ? byKey.get(key) : byKey.get((long) arranged.size()));
            if (arranged.get(arranged.size() - 1) == null) {
                throw SqlFailure.badParameter("parameter was not defined");
            }
        }
        return arranged;
    }

    public String fill(List<String> replacements) {
        StringBuilder sql = new StringBuilder(pieces.get(0));
        for (int i = 0; i < replacements.size(); i++) {
            sql.append(replacements.get(i)).append(pieces.get(i + 1));
        }
        return sql.toString();
    }

    /** The SQL with each argument written in as a literal. */
    public String interpolate(List<Query.Argument> arguments, Driver driver, String trueText, String falseText)
            throws SqlFailure {
        List<String> literals = new ArrayList<>();
        for (Query.Argument argument : arrange(arguments)) {
            Object value = argument.typedValue();
            literals.add(
                    value instanceof PhpString text
                            ? driver.quote(text.toString(), argument.type())
                            : value instanceof Boolean truth
                                    ? (truth ? trueText : falseText)
                                    : value == null ? "NULL" : literalOf((Long) value, pieces.get(literals.size())));
        }
        return fill(literals);
    }

    /** A minus sign after another would start a comment. */
    private static String literalOf(long number, String before) {
        return (number < 0 && before.endsWith("-") ? " " : "") + number;
    }
}
