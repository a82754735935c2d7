package org.jumbophp.runtime.ops;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/** What {@code parent::$property::get()} or {@code ::set()} calls when the parent's property has no such hook. */
final class ImplicitHook extends Code {
    private static final ParameterDeclaration VALUE = new ParameterDeclaration("value", 0, null, null, List.of());

    private final PropertyInfo property;

    private ImplicitHook(PropertyInfo property, String kind, List<ParameterDeclaration> parameters) {
        super(new FunctionDeclaration(
                Origin.extension("Core"),
                0,
                -1,
                "$" + property.name + "::" + kind,
                Modifiers.PUBLIC,
                parameters,
                parameters.size(),
                null,
                List.of(),
                List.of(),
                null,
                0,
                0));
        this.property = property;
    }

    static Code of(PropertyInfo property, boolean isSetter) {
        Code code = isSetter
                ? new ImplicitHook(property, "set", List.of(VALUE))
                : new ImplicitHook(property, "get", List.of());
        return PhpFunction.of(code, property.declaringClass).code();
    }

    // No frame is entered, so the access is the calling hook's own, and reaches the backing value.

    @Override
    public @Nullable Object call0(Frame caller, @Nullable Object self) {
        if (arity != 0) {
            return super.call0(caller, self);
        }
        return Reference.consume(
                ((PhpObject) self).readProperty(Selector.uncached(property.name), caller.scope(), false));
    }

    @Override
    public @Nullable Object call1(Frame caller, @Nullable Object self, @Nullable Object value) {
        if (arity != 1) {
            return super.call1(caller, self, value);
        }
        try {
            return Counts.retain(
                    ((PhpObject) self).writeProperty(Selector.uncached(property.name), value, caller.scope()));
        } finally {
            Counts.release(value);
        }
    }
}
