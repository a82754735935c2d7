package org.jumbophp.compiler.syntax;

import java.util.List;
import org.jumbophp.runtime.declaration.Modifiers;

/** Turns modifier keywords into bits, refusing those that do not belong or do not go together. */
final class ModifierLists {
    private static final int ON_PARAMETER =
            Modifiers.VISIBILITY | Modifiers.SET_VISIBILITY | Modifiers.READONLY | Modifiers.FINAL;

    private ModifierLists() {}

    static int ofProperty(TokenStream tokens, List<Token> keywords) {
        return combine(tokens, keywords, "a property", ON_PARAMETER | Modifiers.STATIC | Modifiers.ABSTRACT);
    }

    static int ofMethod(TokenStream tokens, List<Token> keywords) {
        return combine(
                tokens,
                keywords,
                "a method",
                Modifiers.VISIBILITY | Modifiers.STATIC | Modifiers.ABSTRACT | Modifiers.FINAL);
    }

    static int ofConstant(TokenStream tokens, List<Token> keywords) {
        return combine(tokens, keywords, "a class constant", Modifiers.VISIBILITY | Modifiers.FINAL);
    }

    static int ofHook(TokenStream tokens, List<Token> keywords) {
        return combine(tokens, keywords, "a property hook", Modifiers.FINAL);
    }

    static int ofParameter(TokenStream tokens, List<Token> keywords, boolean byReference, boolean variadic) {
        int marks = (byReference ? Modifiers.BY_REFERENCE : 0) | (variadic ? Modifiers.VARIADIC : 0);
        return combine(tokens, keywords, "a parameter", ON_PARAMETER) | marks;
    }

    static int ofClass(TokenStream tokens, List<Token> keywords, boolean anonymous) {
        int allowed = Modifiers.READONLY | (anonymous ? 0 : Modifiers.ABSTRACT | Modifiers.FINAL);
        return combine(tokens, keywords, anonymous ? "an anonymous class" : "a class", allowed);
    }

    private static int combine(TokenStream tokens, List<Token> keywords, String target, int allowed) {
        int modifiers = 0;
        for (Token keyword : keywords) {
            int bit = bitOf(keyword.kind);
            int family = (bit & Modifiers.VISIBILITY) != 0 ? Modifiers.VISIBILITY : Modifiers.SET_VISIBILITY;
            String problem = null;
            if ((bit & allowed) == 0) {
                problem = "Cannot use the " + keyword.kind.text + " modifier on " + target;
            } else if ((bit & family) != 0 && (modifiers & family) != 0) {
                problem = "Multiple access type modifiers are not allowed";
            } else if ((modifiers & bit) != 0) {
                problem = "Multiple " + keyword.kind.text + " modifiers are not allowed";
            } else if ((~(modifiers | bit) & (Modifiers.ABSTRACT | Modifiers.FINAL)) == 0) {
                problem = "Cannot use the final modifier on an abstract " + target.substring("a ".length());
            }
            if (problem != null) {
                throw tokens.compileError(problem, keyword.line);
            }
            modifiers |= bit;
        }
        return modifiers;
    }

    private static int bitOf(TokenKind keyword) {
        return switch (keyword) {
            case PROTECTED -> Modifiers.PROTECTED;
            case PRIVATE -> Modifiers.PRIVATE;
            case PUBLIC_SET -> Modifiers.PUBLIC_SET;
            case PROTECTED_SET -> Modifiers.PROTECTED_SET;
            case PRIVATE_SET -> Modifiers.PRIVATE_SET;
            case STATIC -> Modifiers.STATIC;
            case ABSTRACT -> Modifiers.ABSTRACT;
            case FINAL -> Modifiers.FINAL;
            case READONLY -> Modifiers.READONLY;
            default -> Modifiers.PUBLIC;
        };
    }
}
