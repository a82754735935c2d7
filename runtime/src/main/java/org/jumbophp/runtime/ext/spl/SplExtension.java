package org.jumbophp.runtime.ext.spl;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Names the extension, and lists its classes. */
@BuiltinExtension("SPL")
public final class SplExtension implements Extension {
    @Builtin("spl_classes")
    static PhpArray classes() {
        List<String> names = new ArrayList<>(Builtins.names(Registry.CLASS, "SPL"));
        names.sort(String.CASE_INSENSITIVE_ORDER);
        PhpArray result = new PhpArray();
        for (String name : names) {
            result.put(name, PhpString.of(name));
        }
        return result;
    }
}
