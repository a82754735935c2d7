package org.jumbophp.runtime.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.CodeSource;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.link.ClassLinker;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** What one Java class declares. The annotation processor writes the subclass, which numbers the members. */
public abstract class BuiltinModule implements CodeSource {
    private @Nullable Origin origin;

    final void attach(String extensionName) {
        origin = Origin.extension(extensionName);
        origin.attach(this);
    }

    private Origin origin() {
        return Objects.requireNonNull(origin);
    }

    protected FunctionDeclaration declare(int index) {
        throw new IllegalArgumentException();
    }

    /** Declared to return Object, so that verifying it loads no adapter. */
    protected Object newCode(FunctionDeclaration declaration) {
        throw new IllegalArgumentException();
    }

    protected @Nullable Object constant(int index) {
        throw new IllegalArgumentException();
    }

    protected boolean vet(int index, Request request, @Nullable String value) {
        throw new IllegalArgumentException();
    }

    protected ClassDeclaration declareClass() {
        throw new IllegalStateException();
    }

    protected @Nullable Class<? extends PhpObject> nativeType() {
        return null;
    }

    protected Object newExtension() {
        throw new IllegalStateException();
    }

    @Override
    public final Code codeOf(FunctionDeclaration declaration) {
        if (declaration.has(Modifiers.INITIALIZER)) {
            return ConstantExpressions.codeOf(declaration);
        }
        return (Code) newCode(declaration);
    }

    public final PhpFunction loadFunction(int index) {
        return new PhpFunction(declare(index), null);
    }

    public final PhpClass loadClass() {
        return ClassLinker.linkBuiltin(declareClass(), nativeType());
    }

    public final Extension loadExtension() {
        return (Extension) newExtension();
    }

    public final @Nullable Object loadConstant(int index) {
        Object value = constant(index);
        if (value instanceof Integer integer) {
            return (long) integer;
        }
        return value instanceof String text ? PhpString.of(text) : value;
    }

    public final boolean acceptsSetting(int index, Request request, @Nullable String value) {
        return vet(index, request, value);
    }

    /** The parameters are as {@link Declarations} reads them, with a NUL between each two. */
    protected final FunctionDeclaration function(
            int index,
            int classIndex,
            String name,
            int modifiers,
            String returnType,
            String deprecated,
            String noDiscard,
            String parameterList) {
        List<ParameterDeclaration> parameters = new ArrayList<>();
        int required = 0;
        for (String text : Declarations.split(parameterList, '\0')) {
            ParameterDeclaration parameter = Declarations.parameter(text, origin());
            parameters.add(parameter);
            required = text.contains(" = ") || parameter.has(Modifiers.VARIADIC) ? required : parameters.size();
        }
        List<AttributeDeclaration> attributes = new ArrayList<>(Declarations.deprecation(deprecated));
        if (!noDiscard.isEmpty()) {
            attributes.add(new AttributeDeclaration(
                    "NoDiscard", List.of(Declarations.textArgument("message", noDiscard)), 0, null));
        }
        int implied =
                (deprecated.isEmpty() ? 0 : Modifiers.DEPRECATED) | (noDiscard.isEmpty() ? 0 : Modifiers.NO_DISCARD);
        return new FunctionDeclaration(
                origin(),
                index,
                classIndex,
                name,
                modifiers | implied,
                parameters,
                required,
                Declarations.type(returnType),
                List.of(),
                attributes,
                null,
                0,
                0);
    }

    protected final ConstantDeclaration classConstant(int index, String name, String deprecated) {
        Object value = loadConstant(index);
        return new ConstantDeclaration(
                name,
                Modifiers.PUBLIC | (deprecated.isEmpty() ? 0 : Modifiers.DEPRECATED),
                false,
                TypeDeclaration.of(TypeNames.bitOf(value)),
                Initializer.of(value),
                Declarations.deprecation(deprecated),
                null,
                0);
    }

    protected final ClassDeclaration phpClass(
            ClassDeclaration.Kind kind,
            String name,
            int modifiers,
            String parent,
            String[] interfaces,
            String[] attributeTexts,
            String[] propertyTexts,
            String[] cases,
            int[] methodIndexes,
            ConstantDeclaration... declaredConstants) {
        List<ConstantDeclaration> constants = new ArrayList<>();
        int backingType = 0;
        for (String text : cases) {
            ConstantDeclaration enumCase = Declarations.enumCase(text, origin());
            Initializer value = enumCase.value();
            backingType = value == null ? 0 : TypeNames.bitOf(value.literal());
            constants.add(enumCase);
        }
        Collections.addAll(constants, declaredConstants);
        List<PropertyDeclaration> properties = new ArrayList<>();
        for (String text : propertyTexts) {
            properties.add(Declarations.property(text, origin()));
        }
        List<FunctionDeclaration> methods = new ArrayList<>();
        for (int index : methodIndexes) {
            methods.add(declare(index));
        }
        List<AttributeDeclaration> attributes = new ArrayList<>();
        int implied = kind == ClassDeclaration.Kind.ENUM
                ? Modifiers.FINAL | Modifiers.NO_DYNAMIC_PROPERTIES | Modifiers.NOT_SERIALIZABLE
                : 0;
        for (String text : attributeTexts) {
            attributes.add(Declarations.attribute(text, origin()));
            implied |= text.equals("AllowDynamicProperties") ? Modifiers.ALLOW_DYNAMIC_PROPERTIES : 0;
        }
        return new ClassDeclaration(
                origin(),
                0,
                kind,
                name,
                modifiers | implied,
                parent.isEmpty() ? null : parent,
                List.of(interfaces),
                List.of(),
                List.of(),
                backingType,
                constants,
                properties,
                methods,
                attributes,
                null,
                0,
                0);
    }
}
