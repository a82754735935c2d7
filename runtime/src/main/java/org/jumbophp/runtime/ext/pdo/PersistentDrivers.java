package org.jumbophp.runtime.ext.pdo;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.ext.standard.TypeFunctions;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A request's persistent PDO connections. Objects that are opened alike share one, until the request ends. */
final class PersistentDrivers {
    private static final RequestLocal<Map<List<?>, Driver>> IN_USE = new RequestLocal<>() {
        @Override
        protected Map<List<?>, Driver> create(Request request) {
            return new HashMap<>();
        }
    };

    private PersistentDrivers() {}

    /** The name that {@code ATTR_PERSISTENT} gives a link, which may be empty, or null for an ordinary connection. */
    static @Nullable String nameIn(PhpArray options) {
        Object given = options.get(PdoConstants.ATTR_PERSISTENT);
        if (given instanceof PhpString name && !name.isEmpty() && !TypeFunctions.isNumeric(name)) {
            return name.toString();
        }
        return Convert.toLong(given) != 0 ? "" : null;
    }

    static Driver connect(DriverKind kind, DataSource source, String name) throws SqlFailure {
        List<?> key = Arrays.asList(kind, source.address(), source.user(), source.password(), name);
        Driver driver = IN_USE.get().get(key);
        if (driver == null || !driver.isAlive()) {
            driver = LinkPool.take(key) instanceof Driver kept ? kept : kind.connect(source);
            Connections.add(driver);
            IN_USE.get().put(key, driver);
        }
        return driver;
    }

    static void giveBack(Request request) {
        Map<List<?>, Driver> drivers = IN_USE.peek(request);
        // The command line has no later request.
        if (drivers != null && !request.sapi.name().equals("cli")) {
            drivers.forEach((key, driver) -> {
                Connections.remove(driver);
                LinkPool.giveBack(key, driver);
            });
            drivers.clear();
        }
    }
}
