package org.jumbophp.runtime.link;

import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.PhpClass;

public final class ClassLinker {
    public static PhpClass linkBuiltin(ClassDeclaration declaration, Class<? extends org.jumbophp.runtime.object.PhpObject> nativeType) { throw new UnsupportedOperationException(); }
    public static void hoist(Request request, Unit unit) {}
    public static PhpClass declare(Request request, ClassDeclaration declaration) { throw new UnsupportedOperationException(); }
}
