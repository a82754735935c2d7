package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpString;

/** A request's autoloaders. */
public final class Autoloading {
    /** In the order they are tried. Each is retained. */
    public final List<Callee> loaders = new ArrayList<>();

    private final Set<String> inProgress = new HashSet<>();

    @Nullable
    PhpClass load(String name) {
        String key = Names.lower(name);
        if (loaders.isEmpty()
                || !isValidName(name)
                || Request.current().compiler.linking.contains(key)
                || !inProgress.add(key)) {
            return null;
        }
        try {
            return runLoaders(name);
        } finally {
            inProgress.remove(key);
        }
    }

    /** Tries each loader until the class exists. A loader may add or remove others. */
    public @Nullable PhpClass runLoaders(String name) {
        for (int i = 0; i < loaders.size(); i++) {
            Callee loader = loaders.get(i).retain();
            try {
                loader.run(PhpString.of(name));
            } finally {
                loader.release();
            }
            PhpClass found = Classes.findLoaded(name);
            if (found != null) {
                return found;
            }
            int position = loaders.indexOf(loader);
            i = position < 0 ? i - 1 : position;
        }
        return null;
    }

    private static boolean isValidName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < 0x80 && !Character.isLetterOrDigit(c) && c != '_' && c != '\\') {
                return false;
            }
        }
        return !name.isEmpty();
    }
}
