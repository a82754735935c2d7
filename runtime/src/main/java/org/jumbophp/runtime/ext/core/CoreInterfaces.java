package org.jumbophp.runtime.ext.core;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The interfaces that the language gives a meaning to, and {@code stdClass}. */
final class CoreInterfaces {
    private CoreInterfaces() {}

    @BuiltinClass("Traversable")
    interface TraversableType {}

    @BuiltinClass(value = "IteratorAggregate", interfaces = "Traversable", tentative = true)
    interface IteratorAggregateType {
        @Method(returns = "Traversable")
        PhpObject getIterator();
    }

    @BuiltinClass(value = "Iterator", interfaces = "Traversable", tentative = true)
    interface IteratorType {
        @Method
        Object current();

        @Method
        void next();

        @Method
        Object key();

        @Method
        boolean valid();

        @Method
        void rewind();
    }

    @BuiltinClass("Serializable")
    interface SerializableType {
        @Method(returns = "-")
        Object serialize();

        @Method(returns = "-")
        void unserialize(PhpString data);
    }

    @BuiltinClass(value = "ArrayAccess", tentative = true)
    interface ArrayAccessType {
        @Method
        boolean offsetExists(Object offset);

        @Method
        Object offsetGet(Object offset);

        @Method
        void offsetSet(Object offset, Object value);

        @Method
        void offsetUnset(Object offset);
    }

    @BuiltinClass(value = "Countable", tentative = true)
    interface CountableType {
        @Method
        long count();
    }

    @BuiltinClass("Stringable")
    interface StringableType {
        @Method("__toString")
        PhpString text();
    }

    @BuiltinClass(value = "Throwable", interfaces = "Stringable")
    interface ThrowableType {
        @Method
        PhpString getMessage();

        @Method(returns = "-")
        Object getCode();

        @Method
        PhpString getFile();

        @Method
        long getLine();

        @Method
        PhpArray getTrace();

        @Method(returns = "?Throwable")
        Object getPrevious();

        @Method
        PhpString getTraceAsString();
    }

    @BuiltinClass("UnitEnum")
    interface UnitEnumType {
        @Method(modifiers = Modifiers.STATIC)
        PhpArray cases();
    }

    @BuiltinClass(value = "BackedEnum", interfaces = "UnitEnum")
    interface BackedEnumType {
        @Method(returns = "static", modifiers = Modifiers.STATIC)
        Object from(@Type("string|int") Object value);

        @Method(returns = "?static", modifiers = Modifiers.STATIC)
        Object tryFrom(@Type("string|int") Object value);
    }

    @BuiltinClass(
            value = "stdClass",
            modifiers = Modifiers.ALLOW_DYNAMIC_PROPERTIES,
            attributes = "AllowDynamicProperties")
    static final class StandardClass {}
}
