package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.PhpFunction;

/** Who may reach a private or protected member. */
public final class Visibility {
    private Visibility() {}

    /**
     * Whether code in a scope may reach a member.
     *
     * @param root the class of the topmost declaration that the member overrides
     */
    public static boolean allows(int modifiers, PhpClass declaring, PhpClass root, @Nullable PhpClass scope) {
        if ((modifiers & (Modifiers.PRIVATE | Modifiers.PROTECTED)) == 0 || scope == declaring) {
            return true;
        }
        return (modifiers & Modifiers.PROTECTED) != 0
                && scope != null
                && (scope.isSubtypeOf(root) || root.isSubtypeOf(scope));
    }

    public static boolean allows(PhpFunction method, @Nullable PhpClass scope) {
        PhpClass root = method.prototype == null ? method.scope : method.prototype.scope;
        return allows(method.modifiers, method.scope, root, scope);
    }

    /** As in "from scope A" or "from global scope". */
    public static String describe(@Nullable PhpClass scope) {
        return scope == null ? "from global scope" : "from scope " + scope.displayName();
    }
}
