package org.jumbophp.runtime.declaration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class, interface, trait or enum as written. The linker adds what is implied: Stringable, and an enum's interfaces,
 * properties and methods.
 *
 * @param index its position among its unit's classes
 * @param name an anonymous class has its full name, with the NUL byte, path and line
 * @param interfaces those it implements, or those an interface extends
 * @param backingType a backed enum's TypeDeclaration bit, or 0
 */
public record ClassDeclaration(
        Origin origin,
        int index,
        Kind kind,
        String name,
        int modifiers,
        @Nullable String parent,
        List<String> interfaces,
        List<String> traits,
        List<TraitRule> traitRules,
        int backingType,
        List<ConstantDeclaration> constants,
        List<PropertyDeclaration> properties,
        List<FunctionDeclaration> methods,
        List<AttributeDeclaration> attributes,
        @Nullable String docComment,
        int startLine,
        int endLine) {

    /** The keyword that declared it. */
    public enum Kind {
        CLASS,
        INTERFACE,
        TRAIT,
        ENUM
    }

    /** An {@code insteadof} rule when it excludes traits, and an {@code as} rule otherwise. */
    public record TraitRule(
            @Nullable String trait,
            String method,
            List<String> excluded,
            @Nullable String alias,
            int modifiers) {}

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }
}
