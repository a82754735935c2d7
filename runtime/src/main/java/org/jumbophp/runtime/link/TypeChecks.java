package org.jumbophp.runtime.link;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PropertyInfo;

/** The rules for the types of properties, set hooks and constants. */
final class TypeChecks {
    private TypeChecks() {}

    private static @Nullable TypeDeclaration setType(PropertyInfo property) {
        return property.setHook.declaration.parameters().get(0).type();
    }

    /** A property's type is invariant, unless the parent's can only be read or only be written. */
    record OfProperty(PropertyInfo child, PropertyInfo parent) implements Check {
        private boolean isSetOnly() {
            return parent.has(Modifiers.VIRTUAL) && parent.setHook != null && parent.getHook == null;
        }

        @Override
        public Verdict evaluate(Variance variance) {
            if (child.type != null && parent.type != null) {
                if (PropertyInheritance.isGetOnly(parent)) {
                    return variance.subtype(child.type, child.declaringClass, parent.type, parent.declaringClass);
                } else if (isSetOnly()) {
                    return variance.subtype(parent.type, parent.declaringClass, child.type, child.declaringClass);
                }
            }
            return variance.equal(child.type, child.declaringClass, parent.type, parent.declaringClass);
        }

        @Override
        public void report(Linkage linkage, Verdict verdict) {
            PhpClass owner = parent.declaringClass;
            if (parent.type == null) {
                throw linkage.fatal("Type of " + linkage.name() + "::$" + child.name
                        + " must be omitted to match the parent definition in class " + owner);
            }
            String relation =
                    PropertyInheritance.isGetOnly(parent) ? "subtype of " : isSetOnly() ? "supertype of " : "";
            throw linkage.fatal("Type of " + child.displayName() + " must be " + relation
                    + Signatures.type(parent.type, owner) + " (as in class " + owner + ")");
        }
    }

    /** A property with no set hook must take all that an abstract set hook does. */
    record OfPlainSet(PropertyInfo child, PropertyInfo parent) implements Check {
        @Override
        public Verdict evaluate(Variance variance) {
            TypeDeclaration accepted = setType(parent);
            return accepted == null || child.type == null
                    ? Verdict.COMPATIBLE
                    : variance.subtype(accepted, parent.declaringClass, child.type, child.declaringClass);
        }

        @Override
        public void report(Linkage linkage, Verdict verdict) {
            PhpClass owner = parent.declaringClass;
            throw linkage.fatal("Set type of " + child.displayName() + " must be supertype of "
                    + Signatures.type(setType(parent), owner) + " (as in " + Signatures.kind(owner.declaration) + " "
                    + owner + ")");
        }
    }

    /** A set hook must take every value of its property's type. */
    record OfSetHook(PropertyInfo property) implements Check {
        @Override
        public Verdict evaluate(Variance variance) {
            TypeDeclaration accepted = setType(property);
            PhpClass scope = property.declaringClass;
            return accepted == null || property.type == null
                    ? Verdict.of(accepted == property.type)
                    : variance.subtype(property.type, scope, accepted, scope);
        }

        @Override
        public void report(Linkage linkage, Verdict verdict) {
            String parameter = property.setHook.declaration.parameters().get(0).name();
            throw linkage.fatal("Type of parameter $" + parameter + " of hook " + property.displayName()
                    + "::set must be compatible with property type");
        }
    }

    /** A typed constant is covariant. */
    record OfConstant(ClassConstant child, ClassConstant parent) implements Check {
        @Override
        public Verdict evaluate(Variance variance) {
            TypeDeclaration type = child.declaration.type();
            return type == null
                    ? Verdict.INCOMPATIBLE
                    : variance.subtype(type, child.declaringClass, parent.declaration.type(), parent.declaringClass);
        }

        @Override
        public void report(Linkage linkage, Verdict verdict) {
            throw linkage.fatal("Type of " + child.displayName() + " must be compatible with " + parent.displayName()
                    + " of type " + Signatures.type(parent.declaration.type(), parent.declaringClass));
        }
    }

    /** Two traits, or a trait and its user, must give a member the same type. */
    record OfTraitMember(
            @Nullable TypeDeclaration existing, @Nullable TypeDeclaration added, PhpClass scope, String conflict)
            implements Check {
        @Override
        public Verdict evaluate(Variance variance) {
            return variance.equal(existing, scope, added, scope);
        }

        @Override
        public void report(Linkage linkage, Verdict verdict) {
            throw linkage.fatal(conflict);
        }
    }
}
