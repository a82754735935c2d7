package org.jumbophp.runtime.engine;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.declaration.UnitDeclaration;

/** Writes what {@link UnitReader} reads. A function is written in full at its first mention, and by index after that. */
final class UnitWriter {
    private final DataOutputStream out;
    private final BitSet written = new BitSet();

    UnitWriter(DataOutputStream out) {
        this.out = out;
    }

    @FunctionalInterface
    private interface Part<T> {
        void write(T item) throws IOException;
    }

    private <T> void list(List<T> items, Part<T> part) throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            part.write(item);
        }
    }

    private boolean present(@Nullable Object item) throws IOException {
        out.writeBoolean(item != null);
        return item != null;
    }

    private void text(@Nullable String text) throws IOException {
        if (present(text)) {
            LiteralCodec.writeText(out, text);
        }
    }

    void write(UnitDeclaration unit) throws IOException {
        text(unit.origin().name());
        out.writeBoolean(unit.origin().strictTypes());
        list(List.copyOf(unit.origin().javaNames()), this::text);
        out.writeInt(unit.functions().size());
        for (FunctionDeclaration function : unit.functions()) {
            function(function);
        }
        list(unit.classes(), this::phpClass);
        list(unit.constants(), this::constant);
        list(unit.diagnostics(), diagnostic -> {
            out.writeInt(diagnostic.level());
            text(diagnostic.message());
            out.writeInt(diagnostic.line());
        });
        out.writeLong(unit.haltOffset());
    }

    private void function(@Nullable FunctionDeclaration function) throws IOException {
        out.writeInt(function == null ? -1 : function.index());
        if (function == null || written.get(function.index())) {
            return;
        }
        written.set(function.index());
        out.writeInt(function.classIndex());
        text(function.name());
        out.writeInt(function.modifiers());
        list(function.parameters(), parameter -> {
            text(parameter.name());
            out.writeInt(parameter.modifiers());
            type(parameter.type());
            initializer(parameter.defaultValue());
            attributes(parameter.attributes());
        });
        out.writeInt(function.requiredCount());
        type(function.returnType());
        list(function.staticVariables(), variable -> {
            text(variable.name());
            LiteralCodec.write(out, variable.initialValue());
            out.writeBoolean(variable.captured());
        });
        attributes(function.attributes());
        text(function.docComment());
        out.writeInt(function.startLine());
        out.writeInt(function.endLine());
    }

    private void type(@Nullable TypeDeclaration type) throws IOException {
        if (present(type)) {
            out.writeInt(type.mask());
            list(type.classes(), names -> list(names, this::text));
        }
    }

    private void initializer(@Nullable Initializer initializer) throws IOException {
        if (present(initializer)) {
            LiteralCodec.write(out, initializer.literal());
            function(initializer.function());
            text(initializer.source());
            text(initializer.constantName());
        }
    }

    private void attributes(List<AttributeDeclaration> attributes) throws IOException {
        list(attributes, attribute -> {
            text(attribute.name());
            list(attribute.arguments(), argument -> {
                text(argument.name());
                initializer(argument.value());
            });
            out.writeInt(attribute.line());
            text(attribute.validationError());
        });
    }

    private void constant(ConstantDeclaration constant) throws IOException {
        text(constant.name());
        out.writeInt(constant.modifiers());
        out.writeBoolean(constant.enumCase());
        type(constant.type());
        initializer(constant.value());
        attributes(constant.attributes());
        text(constant.docComment());
        out.writeInt(constant.line());
    }

    private void property(PropertyDeclaration property) throws IOException {
        text(property.name());
        out.writeInt(property.modifiers());
        type(property.type());
        initializer(property.defaultValue());
        function(property.getHook());
        function(property.setHook());
        attributes(property.attributes());
        text(property.docComment());
        out.writeInt(property.line());
    }

    private void phpClass(ClassDeclaration declaration) throws IOException {
        out.writeInt(declaration.kind().ordinal());
        text(declaration.name());
        out.writeInt(declaration.modifiers());
        text(declaration.parent());
        list(declaration.interfaces(), this::text);
        list(declaration.traits(), this::text);
        list(declaration.traitRules(), rule -> {
            text(rule.trait());
            text(rule.method());
            list(rule.excluded(), this::text);
            text(rule.alias());
            out.writeInt(rule.modifiers());
        });
        out.writeInt(declaration.backingType());
        list(declaration.constants(), this::constant);
        list(declaration.properties(), this::property);
        list(declaration.methods(), this::function);
        attributes(declaration.attributes());
        text(declaration.docComment());
        out.writeInt(declaration.startLine());
        out.writeInt(declaration.endLine());
    }
}
