package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.ArgumentList;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.ScriptScope;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** Stands in the frames for the place where an attribute is written, so that its constructor is called from there. */
final class AttributeUse extends Code {
    private AttributeUse(FunctionDeclaration declaration) {
        super(declaration);
    }

    static void construct(PhpObject instance, PhpArray arguments, Origin origin, int line) {
        Callee constructor = new Callee(instance.phpClass.constructor, instance);
        if (origin.isBuiltin()) {
            constructor.callWithArray(arguments);
            return;
        }
        Code site = new AttributeUse(new FunctionDeclaration(
                origin, 0, -1, "", Modifiers.SCRIPT, List.of(), 0, null, List.of(), List.of(), null, line, line));
        Frame frame = Frame.top().enter(site, new ScriptScope(null, null, null, null, null));
        frame.line = line;
        try {
            Counts.release(ArgumentList.call(constructor, frame, arguments));
        } finally {
            frame.leave();
        }
    }

    @Override
    public @Nullable Object invoke(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        throw new IllegalStateException("An attribute's place is never called");
    }
}
