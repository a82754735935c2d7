package org.jumbophp.runtime.ext.core;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The attributes that the engine understands. */
public final class AttributeClasses {
    private static final int SEALED = Modifiers.FINAL | Modifiers.NO_DYNAMIC_PROPERTIES;

    private AttributeClasses() {}

    private static void initialize(PhpObject self, String property, @Nullable Object value) {
        self.writeProperty(Selector.uncached(property), value, self.phpClass);
    }

    @BuiltinClass(
            value = "Attribute",
            modifiers = Modifiers.FINAL,
            attributes = "Attribute(Attribute::TARGET_CLASS)",
            properties = "public int $flags")
    @Constant
    static final class AttributeType {
        static final int TARGET_CLASS = 1;
        static final int TARGET_FUNCTION = 2;
        static final int TARGET_METHOD = 4;
        static final int TARGET_PROPERTY = 8;
        static final int TARGET_CLASS_CONSTANT = 16;
        static final int TARGET_PARAMETER = 32;
        static final int TARGET_CONSTANT = 64;
        static final int TARGET_ALL = AttributeTarget.ALL;
        static final int IS_REPEATABLE = AttributeTarget.REPEATABLE;

        @Method("__construct")
        static void construct(@Self PhpObject self, @Default("Attribute::TARGET_ALL") long flags) {
            self.setDeclared("flags", flags);
        }
    }

    @BuiltinClass(
            value = "ReturnTypeWillChange",
            modifiers = Modifiers.FINAL,
            attributes = "Attribute(Attribute::TARGET_METHOD)")
    static final class ReturnTypeWillChangeType {
        @Method("__construct")
        static void construct(@Self PhpObject self) {}
    }

    @BuiltinClass(
            value = "AllowDynamicProperties",
            modifiers = Modifiers.FINAL,
            attributes = "Attribute(Attribute::TARGET_CLASS)")
    static final class AllowDynamicPropertiesType {
        @Method("__construct")
        static void construct(@Self PhpObject self) {}
    }

    @BuiltinClass(
            value = "SensitiveParameter",
            modifiers = SEALED,
            attributes = "Attribute(Attribute::TARGET_PARAMETER)")
    static final class SensitiveParameterType {
        @Method("__construct")
        static void construct(@Self PhpObject self) {}
    }

    /** Stands in for a sensitive argument in a backtrace, and shows nothing of it. */
    @BuiltinClass(
            value = "SensitiveParameterValue",
            modifiers = SEALED | Modifiers.NOT_SERIALIZABLE,
            properties = "private readonly mixed $value")
    public static class ConcealedValue extends PhpObject {
        public ConcealedValue(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct(@Nullable Object value) {
            initialize(this, "value", value);
        }

        @Method
        @Nullable
        Object getValue() {
            return getDeclared("value");
        }

        @Method("__debugInfo")
        PhpArray debugInfo() {
            return PhpArray.EMPTY;
        }

        @Override
        public PhpArray properties(Purpose purpose) {
            return new PhpArray();
        }
    }

    @BuiltinClass(
            value = "Override",
            modifiers = SEALED,
            attributes = "Attribute(Attribute::TARGET_METHOD | Attribute::TARGET_PROPERTY)")
    static final class OverrideType {
        @Method("__construct")
        static void construct(@Self PhpObject self) {}
    }

    @BuiltinClass(
            value = "Deprecated",
            modifiers = SEALED,
            attributes =
                    "Attribute(Attribute::TARGET_METHOD | Attribute::TARGET_FUNCTION | Attribute::TARGET_CLASS_CONSTANT | Attribute::TARGET_CONSTANT | Attribute::TARGET_CLASS)",
            properties = {"public readonly ?string $message", "public readonly ?string $since"})
    static final class DeprecatedType {
        @Method("__construct")
        static void construct(
                @Self PhpObject self,
                @Default("null") @Nullable PhpString message,
                @Default("null") @Nullable PhpString since) {
            initialize(self, "message", message);
            initialize(self, "since", since);
        }
    }

    @BuiltinClass(
            value = "NoDiscard",
            modifiers = SEALED,
            attributes = "Attribute(Attribute::TARGET_METHOD | Attribute::TARGET_FUNCTION)",
            properties = "public readonly ?string $message")
    static final class NoDiscardType {
        @Method("__construct")
        static void construct(@Self PhpObject self, @Default("null") @Nullable PhpString message) {
            initialize(self, "message", message);
        }
    }

    @BuiltinClass(
            value = "DelayedTargetValidation",
            modifiers = SEALED,
            attributes = "Attribute(Attribute::TARGET_ALL)")
    static final class DelayedTargetValidationType {}
}
