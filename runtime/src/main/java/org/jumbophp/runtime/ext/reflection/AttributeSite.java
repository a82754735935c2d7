package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.object.PhpClass;

/** The attributes of one declaration, with what their arguments are evaluated in. */
record AttributeSite(
        List<AttributeDeclaration> attributes,
        AttributeTarget target,
        @Nullable PhpClass scope,
        Origin origin) {}
