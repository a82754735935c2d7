package org.jumbophp.runtime.engine;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.declaration.UnitDeclaration;

/** Reads what {@link UnitWriter} wrote. It runs as a jar starts, so it uses no lambdas. */
final class UnitReader {
    private final ByteBuffer in;
    private final String root;
    private final Origin origin;
    private final @Nullable FunctionDeclaration[] functions;

    UnitReader(ByteBuffer in, String root) {
        this.in = in;
        this.root = root;
        origin = Origin.file(text());
        if (flag()) {
            origin.declareStrictTypes();
        }
        for (int left = in.getInt(); left > 0; left--) {
            origin.noteClassName(text());
        }
        functions = new FunctionDeclaration[in.getInt()];
    }

    UnitDeclaration read() {
        for (int i = 0; i < functions.length; i++) {
            function();
        }
        List<ClassDeclaration> classes = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            classes.add(phpClass(classes.size()));
        }
        List<ConstantDeclaration> constants = constants();
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            diagnostics.add(new Diagnostic(in.getInt(), text(), in.getInt()));
        }
        return new UnitDeclaration(origin, List.of(functions), classes, constants, diagnostics, in.getLong());
    }

    private boolean flag() {
        return in.get() != 0;
    }

    private @Nullable String text() {
        return flag() ? LiteralCodec.readText(in).replace(Origin.ROOT_MARKER, root) : null;
    }

    private List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            texts.add(text());
        }
        return texts;
    }

    private @Nullable FunctionDeclaration function() {
        int index = in.getInt();
        if (index >= 0 && functions[index] == null) {
            functions[index] = new FunctionDeclaration(
                    origin,
                    index,
                    in.getInt(),
                    text(),
                    in.getInt(),
                    parameters(),
                    in.getInt(),
                    type(),
                    staticVariables(),
                    attributes(),
                    text(),
                    in.getInt(),
                    in.getInt());
        }
        return index < 0 ? null : functions[index];
    }

    private List<ParameterDeclaration> parameters() {
        List<ParameterDeclaration> parameters = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            parameters.add(new ParameterDeclaration(text(), in.getInt(), type(), initializer(), attributes()));
        }
        return parameters;
    }

    private List<FunctionDeclaration.StaticVariable> staticVariables() {
        List<FunctionDeclaration.StaticVariable> variables = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            variables.add(new FunctionDeclaration.StaticVariable(text(), LiteralCodec.read(in, root), flag()));
        }
        return variables;
    }

    private @Nullable TypeDeclaration type() {
        if (!flag()) {
            return null;
        }
        int mask = in.getInt();
        List<List<String>> classes = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            classes.add(texts());
        }
        return new TypeDeclaration(mask, classes);
    }

    private @Nullable Initializer initializer() {
        return flag() ? new Initializer(LiteralCodec.read(in, root), function(), text(), text()) : null;
    }

    private List<AttributeDeclaration> attributes() {
        List<AttributeDeclaration> attributes = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            attributes.add(new AttributeDeclaration(text(), attributeArguments(), in.getInt(), text()));
        }
        return attributes;
    }

    private List<AttributeDeclaration.Argument> attributeArguments() {
        List<AttributeDeclaration.Argument> arguments = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            arguments.add(new AttributeDeclaration.Argument(text(), initializer()));
        }
        return arguments;
    }

    private List<ConstantDeclaration> constants() {
        List<ConstantDeclaration> constants = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            constants.add(new ConstantDeclaration(
                    text(), in.getInt(), flag(), type(), initializer(), attributes(), text(), in.getInt()));
        }
        return constants;
    }

    private List<PropertyDeclaration> properties() {
        List<PropertyDeclaration> properties = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            properties.add(new PropertyDeclaration(
                    text(),
                    in.getInt(),
                    type(),
                    initializer(),
                    function(),
                    function(),
                    attributes(),
                    text(),
                    in.getInt()));
        }
        return properties;
    }

    private List<FunctionDeclaration> methods() {
        List<FunctionDeclaration> methods = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            methods.add(function());
        }
        return methods;
    }

    private List<ClassDeclaration.TraitRule> traitRules() {
        List<ClassDeclaration.TraitRule> rules = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            rules.add(new ClassDeclaration.TraitRule(text(), text(), texts(), text(), in.getInt()));
        }
        return rules;
    }

    private ClassDeclaration phpClass(int index) {
        return new ClassDeclaration(
                origin,
                index,
                ClassDeclaration.Kind.values()[in.getInt()],
                text(),
                in.getInt(),
                text(),
                texts(),
                texts(),
                traitRules(),
                in.getInt(),
                constants(),
                properties(),
                methods(),
                attributes(),
                text(),
                in.getInt(),
                in.getInt());
    }
}
