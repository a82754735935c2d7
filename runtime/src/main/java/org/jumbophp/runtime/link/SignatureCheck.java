package org.jumbophp.runtime.link;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpClass;

/** That a method can stand in for another. Each scope says what {@code self} means, which differs for a trait's. */
record SignatureCheck(PhpFunction child, PhpClass childScope, PhpFunction parent, PhpClass parentScope)
        implements Check {
    private static final int PASSING = Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE;

    @Override
    public Verdict evaluate(Variance variance) {
        FunctionDeclaration own = child.declaration;
        FunctionDeclaration model = parent.declaration;
        if (own.requiredCount() > model.requiredCount()
                || (model.has(Modifiers.BY_REFERENCE) && !own.has(Modifiers.BY_REFERENCE))
                || (model.isVariadic() && !own.isVariadic())) {
            return Verdict.INCOMPATIBLE;
        }
        Verdict verdict = Verdict.COMPATIBLE;
        int count = Math.max(own.parameters().size(), model.parameters().size());
        for (int i = 0; i < count; i++) {
            verdict = verdict.and(parameter(variance, own.parameterFor(i), model.parameterFor(i)));
        }
        if (verdict == Verdict.INCOMPATIBLE || model.returnType() == null) {
            return verdict;
        }
        Verdict returned = own.returnType() == null
                ? Verdict.INCOMPATIBLE
                : variance.subtype(own.returnType(), childScope, model.returnType(), parentScope);
        if (returned == Verdict.INCOMPATIBLE && model.has(Modifiers.TENTATIVE_RETURN)) {
            return verdict == Verdict.UNRESOLVED || allowsChange() ? verdict : Verdict.DEPRECATED;
        }
        return verdict.and(returned);
    }

    private Verdict parameter(
            Variance variance, @Nullable ParameterDeclaration own, @Nullable ParameterDeclaration model) {
        if (model == null) {
            return Verdict.COMPATIBLE;
        } else if (own == null || (own.modifiers() & PASSING) != (model.modifiers() & PASSING)) {
            return Verdict.INCOMPATIBLE;
        } else if (own.type() == null || own.type().mask() == TypeDeclaration.MIXED) {
            return Verdict.COMPATIBLE;
        }
        return model.type() == null
                ? Verdict.INCOMPATIBLE
                : variance.subtype(model.type(), parentScope, own.type(), childScope);
    }

    private boolean allowsChange() {
        for (AttributeDeclaration attribute : child.declaration.attributes()) {
            if (attribute.name().equalsIgnoreCase("ReturnTypeWillChange")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void report(Linkage linkage, Verdict verdict) {
        String own = Signatures.method(child, childScope);
        String model = Signatures.method(parent, parentScope);
        if (verdict == Verdict.INCOMPATIBLE) {
            throw linkage.fatal(child, "Declaration of " + own + " must be compatible with " + model);
        } else if (verdict == Verdict.UNRESOLVED) {
            throw linkage.fatal(
                    child,
                    "Could not check compatibility between " + own + " and " + model + ", because class "
                            + linkage.state().wanted.iterator().next() + " is not available");
        }
        String message = "Return type of " + own + " should either be compatible with " + model
                + ", or the #[\\ReturnTypeWillChange] attribute should be used to temporarily suppress the notice";
        Origin origin = child.isBuiltin() ? linkage.declaration.origin() : child.declaration.origin();
        int line = child.isBuiltin() ? linkage.declaration.startLine() : child.declaration.startLine();
        new Linkage.Deprecation(message, origin.name(), line).report(linkage, verdict);
    }
}
