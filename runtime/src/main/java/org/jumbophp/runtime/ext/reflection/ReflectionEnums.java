package org.jumbophp.runtime.ext.reflection;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;

/** Enums and their cases. */
final class ReflectionEnums {
    private ReflectionEnums() {}

    private static boolean isBacked(PhpClass type) {
        return type.declaration.backingType() != 0;
    }

    private static ReflectionClassConstant reflectCase(ClassConstant constant) {
        return ReflectionClassConstant.of(
                isBacked(constant.declaringClass) ? "ReflectionEnumBackedCase" : "ReflectionEnumUnitCase", constant);
    }

    @BuiltinClass(value = "ReflectionEnum", parent = "ReflectionClass")
    static final class EnumType {
        @Method("__construct")
        static void construct(@Self ReflectionClass self, @Type("object|string") Object objectOrClass) {
            self.construct(objectOrClass);
            if (!self.isEnum()) {
                throw ReflectorObject.failure("Class \"" + self.target() + "\" is not an enum", -1);
            }
        }

        @Method
        static boolean hasCase(@Self ReflectionClass self, String name) {
            return self.hasConstant(name)
                    && self.target().constants.get(name).declaration.enumCase();
        }

        @Method(returns = "ReflectionEnumUnitCase")
        static PhpObject getCase(@Self ReflectionClass self, String name) {
            if (!self.hasConstant(name)) {
                throw ReflectorObject.failure("Case " + self.target() + "::" + name + " does not exist");
            } else if (!hasCase(self, name)) {
                throw ReflectorObject.failure(self.target() + "::" + name + " is not a case");
            }
            return reflectCase(self.target().constants.get(name));
        }

        @Method
        static PhpArray getCases(@Self ReflectionClass self) {
            PhpArray cases = new PhpArray();
            for (ClassConstant constant : self.target().constants.values()) {
                if (constant.declaration.enumCase()) {
                    cases.append(reflectCase(constant));
                }
            }
            return cases;
        }

        @Method("isBacked")
        static boolean hasBackingType(@Self ReflectionClass self) {
            return isBacked(self.target());
        }

        @Method(returns = "?ReflectionNamedType")
        static @Nullable PhpObject getBackingType(@Self ReflectionClass self) {
            return hasBackingType(self)
                    ? ReflectionType.of(
                            TypeDeclaration.of(self.target().declaration.backingType()))
                    : null;
        }
    }

    @BuiltinClass(value = "ReflectionEnumUnitCase", parent = "ReflectionClassConstant")
    static final class UnitCaseType {
        @Method("__construct")
        static void construct(
                @Self ReflectionClassConstant self,
                @Named("class") @Type("object|string") Object owner,
                String constant) {
            self.construct(owner, constant);
            if (!self.isEnumCase()) {
                throw ReflectorObject.failure("Constant " + self.constant().displayName() + " is not a case");
            }
        }

        @Method(returns = "ReflectionEnum")
        static PhpObject getEnum(@Self ReflectionClassConstant self) {
            return self.getDeclaringClass();
        }

        @Method(returns = "UnitEnum")
        static @Nullable Object getValue(@Self ReflectionClassConstant self, Request request) {
            return self.getValue(request);
        }
    }

    @BuiltinClass(value = "ReflectionEnumBackedCase", parent = "ReflectionEnumUnitCase")
    static final class BackedCaseType {
        @Method("__construct")
        static void construct(
                @Self ReflectionClassConstant self,
                @Named("class") @Type("object|string") Object owner,
                String constant) {
            UnitCaseType.construct(self, owner, constant);
            if (!isBacked(self.constant().declaringClass)) {
                throw ReflectorObject.failure("Enum case " + self.constant().displayName() + " is not a backed case");
            }
        }

        @Method(returns = "string|int")
        static @Nullable Object getBackingValue(@Self ReflectionClassConstant self, Request request) {
            return ((PhpObject) self.getValue(request)).getDeclared("value");
        }
    }
}
