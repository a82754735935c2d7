package org.jumbophp.compiler.packaging;

import java.util.List;
import org.jumbophp.runtime.ext.standard.file.Wildcards;

/**
 * An {@code --include} or an {@code --exclude}. A pattern with no slash matches a name at any depth, and one with a slash
 * matches from the top. {@code **} stands for any number of folders.
 */
public record FileRule(boolean includes, String pattern) {
    /** Whether it matches the path, which is relative to the project or to a library. No wildcard includes a leading dot. */
    boolean matches(String path) {
        String bare = pattern.replaceFirst("^\\./", "/").replaceFirst("/+$", "");
        List<String> parts =
                List.of((bare.indexOf('/') < 0 ? "**/" + bare : bare.replaceFirst("^/", "")).split("/", -1));
        return matches(parts, List.of(path.split("/", -1)));
    }

    private boolean matches(List<String> parts, List<String> names) {
        if (parts.isEmpty()) {
            return names.isEmpty();
        }
        List<String> rest = parts.subList(1, parts.size());
        boolean spans = parts.get(0).equals("**");
        if (spans && !rest.isEmpty() && matches(rest, names)) {
            return true;
        }
        if (names.isEmpty() || !Wildcards.matches(parts.get(0), names.get(0), includes ? Wildcards.FNM_PERIOD : 0)) {
            return false;
        }
        List<String> deeper = names.subList(1, names.size());
        return spans ? (deeper.isEmpty() && rest.isEmpty()) || matches(parts, deeper) : matches(rest, deeper);
    }
}
