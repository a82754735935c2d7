package org.jumbophp.runtime.ext.pdo;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Names the extension, and closes its connections. */
@BuiltinExtension("PDO")
public final class PdoExtension implements Extension {
    @Override
    public void requestShutdown(Request request) {
        Connections.closeAll(request);
    }

    @Builtin("pdo_drivers")
    static PhpArray drivers() {
        PhpArray names = new PhpArray();
        for (DriverKind kind : DriverKind.values()) {
            if (kind.isPresent()) {
                names.append(PhpString.of(kind.label()));
            }
        }
        return names;
    }

    @BuiltinClass(
            value = "PDOException",
            parent = "RuntimeException",
            properties = {"protected $code = 0", "public ?array $errorInfo = null"})
    static final class Failure {}
}
