package org.jumbophp.runtime.ext.pdo;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;

/** The database connections of a request, which are closed when it ends. */
public final class Connections {
    /** Closing one twice does nothing. */
    public interface Open {
        void close();
    }

    private static final RequestLocal<Set<Open>> OPEN = new RequestLocal<>() {
        @Override
        protected Set<Open> create(Request request) {
            return new HashSet<>();
        }
    };

    private Connections() {}

    public static void add(Open connection) {
        OPEN.get().add(connection);
    }

    public static void remove(Open connection) {
        OPEN.get().remove(connection);
    }

    public static void closeAll(Request request) {
        PersistentDrivers.giveBack(request);
        Set<Open> open = OPEN.peek(request);
        if (open != null) {
            for (Open connection : List.copyOf(open)) {
                connection.close();
            }
        }
    }

    /** Whether a driver's library is there: a jar that cannot need it is built without it. */
    public static boolean hasDriver(String className) {
        return Connections.class.getClassLoader().getResource(className.replace('.', '/') + ".class") != null;
    }
}
