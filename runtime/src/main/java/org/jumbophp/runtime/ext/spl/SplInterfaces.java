package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.object.PhpObject;

/** The standard interfaces. */
final class SplInterfaces {
    private SplInterfaces() {}

    @BuiltinClass(value = "RecursiveIterator", interfaces = "Iterator", tentative = true)
    interface RecursiveIterator {
        @Method
        boolean hasChildren();

        @Method(returns = "?RecursiveIterator")
        @Nullable
        PhpObject getChildren();
    }

    @BuiltinClass(value = "OuterIterator", interfaces = "Iterator", tentative = true)
    interface OuterIterator {
        @Method(returns = "?Iterator")
        @Nullable
        PhpObject getInnerIterator();
    }

    @BuiltinClass(value = "SeekableIterator", interfaces = "Iterator", tentative = true)
    interface SeekableIterator {
        @Method
        void seek(long offset);
    }

    @BuiltinClass(value = "SplObserver", tentative = true)
    interface Observer {
        @Method
        void update(@Type("SplSubject") PhpObject subject);
    }

    @BuiltinClass(value = "SplSubject", tentative = true)
    interface Subject {
        @Method
        void attach(@Type("SplObserver") PhpObject observer);

        @Method
        void detach(@Type("SplObserver") PhpObject observer);

        @Method("notify")
        void notifyObservers();
    }
}
