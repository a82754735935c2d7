package org.jumbophp.runtime.ext.session;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpString;

/** The interfaces of users' save handlers, and the class that lets one extend a built-in store. */
final class SessionHandlers {
    private SessionHandlers() {}

    @BuiltinClass(value = "SessionHandlerInterface", tentative = true)
    interface HandlerInterface {
        @Method
        boolean open(String path, String name);

        @Method
        boolean close();

        @Method(returns = "string|false")
        PhpString read(String id);

        @Method
        boolean write(String id, PhpString data);

        @Method
        boolean destroy(String id);

        @Method(returns = "int|false")
        Long gc(@Named("max_lifetime") long maxLifetime);
    }

    @BuiltinClass(value = "SessionIdInterface", tentative = true)
    interface IdInterface {
        @Method("create_sid")
        String createId();
    }

    @BuiltinClass(value = "SessionUpdateTimestampHandlerInterface", tentative = true)
    interface TimestampInterface {
        @Method
        boolean validateId(String id);

        @Method
        boolean updateTimestamp(String id, PhpString data);
    }

    @BuiltinClass(
            value = "SessionHandler",
            interfaces = {"SessionHandlerInterface", "SessionIdInterface"},
            tentative = true)
    static final class Handler {
        private static SessionStore parent() {
            Session session = Session.current();
            if (!session.active) {
                throw Errors.error("Session is not active");
            } else if (session.parent == null) {
                throw Errors.error("Cannot call default session handler");
            }
            return session.parent;
        }

        private static boolean isOpen() {
            parent();
            if (!Session.current().parentIsOpen) {
                Errors.builtinWarning("Parent session handler is not open");
            }
            return Session.current().parentIsOpen;
        }

        @Method
        static boolean open(@Self PhpObject self, String path, String name) {
            Session.current().parentIsOpen = parent().open(path, name);
            return Session.current().parentIsOpen;
        }

        @Method
        static boolean close(@Self PhpObject self) {
            boolean closed = isOpen() && parent().close();
            Session.current().parentIsOpen = false;
            return closed;
        }

        @Method(returns = "string|false")
        static @Nullable PhpString read(@Self PhpObject self, String id) {
            return isOpen() ? parent().read(id) : null;
        }

        @Method
        static boolean write(@Self PhpObject self, String id, PhpString data) {
            return isOpen() && parent().write(id, data);
        }

        @Method
        static boolean destroy(@Self PhpObject self, String id) {
            return isOpen() && parent().destroy(id);
        }

        @Method(returns = "int|false")
        static @Nullable Long gc(@Self PhpObject self, @Named("max_lifetime") long maxLifetime) {
            long removed = isOpen() ? parent().collectGarbage(maxLifetime) : -1;
            return removed < 0 ? null : removed;
        }

        @Method("create_sid")
        static String createId(@Self PhpObject self) {
            return parent().createId();
        }
    }
}
