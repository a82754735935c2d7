package org.jumbophp.runtime.object;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.MagicCall;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** Finds methods as PHP's calls do, and calls them for the engine and for built-ins. */
public final class Methods {
    private Methods() {}

    /** Calls a method that the object is known to have, whatever its visibility. The result is held; see Callee. */
    public static @Nullable Object call(PhpObject object, String lowercaseName, @Nullable Object... arguments) {
        return Frame.top().hold(Reference.consume(callRaw(object, lowercaseName, arguments)));
    }

    public static boolean test(PhpObject object, String lowercaseName, @Nullable Object... arguments) {
        Object result = Reference.consume(callRaw(object, lowercaseName, arguments));
        boolean truth = Convert.toBool(result);
        Counts.release(result);
        return truth;
    }

    /** The caller gets a count on the result, which may be a Reference. */
    public static @Nullable Object callRaw(PhpObject object, String lowercaseName, @Nullable Object... arguments) {
        return callRaw(object, object.phpClass.methods.get(lowercaseName), arguments);
    }

    public static @Nullable Object callRaw(PhpObject object, PhpFunction method, @Nullable Object... arguments) {
        // The method may unset the last variable that holds its own object.
        object.retain();
        try {
            Object self = method.has(Modifiers.STATIC) ? object.phpClass : object;
            return new Callee(method, self).callRaw(Frame.top(), arguments);
        } finally {
            Counts.releaseTemporary(object);
        }
    }

    static void callDestructor(PhpObject object) {
        PhpFunction destructor = object.phpClass.destructor;
        Frame top = Frame.top();
        if (destructor.has(Modifiers.PUBLIC) || Visibility.allows(destructor, Frame.currentScope())) {
            Counts.release(destructor.code().call0(top, object));
            return;
        }
        String call = "Call to " + Modifiers.visibilityName(destructor.modifiers) + " " + object.phpClass
                + "::__destruct() " + Visibility.describe(Frame.currentScope());
        if (!top.isRoot()) {
            throw Errors.error(call);
        }
        Errors.warning(call + " during shutdown ignored");
    }

    /** The method that a scope means by a name: its own private one, if the class descends from the scope. */
    public static @Nullable PhpFunction seenFrom(PhpClass phpClass, String key, @Nullable PhpClass scope) {
        PhpFunction method = phpClass.methods.get(key);
        if (method != null && scope != null && method.scope != scope && phpClass.isSubtypeOf(scope)) {
            PhpFunction own = scope.methods.get(key);
            return own != null && own.scope == scope && own.has(Modifiers.PRIVATE) ? own : method;
        }
        return method;
    }

    /** A stand-in that calls {@code __call} on the object if there is one, and otherwise {@code __callStatic}. */
    public static @Nullable Callee magic(
            PhpClass phpClass, String name, @Nullable PhpObject object, PhpClass calledClass) {
        if (object != null && phpClass.methods.containsKey("__call")) {
            return new Callee(MagicCall.standIn(name, object.phpClass.methods.get("__call")), object);
        }
        PhpFunction handler = phpClass.methods.get("__callstatic");
        return handler == null ? null : new Callee(MagicCall.standIn(name, handler), calledClass);
    }

    /** The code that a selector was last found to mean for a class, or null. */
    private static @Nullable Code cached(PhpClass phpClass, Selector selector, Frame frame) {
        return selector.firstClass == phpClass ? selector.firstCode : findCached(phpClass, selector, frame);
    }

    private static @Nullable Code findCached(PhpClass phpClass, Selector selector, Frame frame) {
        Member member = phpClass.cached(selector);
        return member != null && member.appliesIn(frame) ? member.code() : null;
    }

    private static Code remember(
            PhpClass phpClass, Selector selector, @Nullable PhpClass scope, @Nullable PhpFunction method, Code found) {
        Code code = ResultFilter.around(found, selector);
        boolean everywhere = !selector.has(Selector.SCOPE_VARIES)
                || (method != null && method.has(Modifiers.PUBLIC) && !method.shadowsPrivate);
        if (selector.isCached()) {
            phpClass.remember(new Member(selector, everywhere ? Member.EVERYWHERE : scope, code, null, false, false));
            if (everywhere) {
                selector.offerFirst(phpClass, code, -1);
            }
        }
        return code;
    }

    /** What {@link #find} gives if the receiver has the first class that the selector met, or else null. */
    public static @Nullable Code findFirst(@Nullable Object receiver, Selector name) {
        return receiver instanceof PhpObject object && name.firstClass == object.phpClass ? name.firstCode : null;
    }

    /** The code for {@code $receiver->name()}. Pass it {@link Code#selfFor} the receiver. */
    public static Code find(@Nullable Object receiver, Selector name, Frame frame) {
        Code code = receiver instanceof PhpObject object ? cached(object.phpClass, name, frame) : null;
        return code != null ? code : lookUp(receiver, name, frame.scope());
    }

    private static Code lookUp(@Nullable Object receiver, Selector name, @Nullable PhpClass scope) {
        if (!(receiver instanceof PhpObject object)) {
            throw Errors.error("Call to a member function " + name.name() + "() on " + TypeNames.ofValue(receiver));
        }
        PhpClass phpClass = object.phpClass;
        PhpFunction method = seenFrom(phpClass, Names.lower(name.name()), scope);
        if (method != null && Visibility.allows(method, scope)) {
            return remember(phpClass, name, scope, method, concrete(method));
        }
        Callee undeclared = method == null ? object.undeclaredMethod(name.name()) : null;
        if (undeclared != null) {
            return ResultFilter.around(undeclared.code(), name);
        }
        PhpFunction handler = phpClass.methods.get("__call");
        if (handler == null) {
            throw unreachable(phpClass, method, name.name(), scope);
        }
        return remember(
                phpClass,
                name,
                scope,
                null,
                MagicCall.standIn(name.name(), handler).code());
    }

    private static Code concrete(PhpFunction method) {
        if (method.has(Modifiers.ABSTRACT)) {
            throw Errors.error("Cannot call abstract method " + method.displayName() + "()");
        }
        return method.code();
    }

    private static PhpException unreachable(
            PhpClass phpClass, @Nullable PhpFunction method, String name, @Nullable PhpClass scope) {
        if (method == null) {
            return Errors.error("Call to undefined method " + phpClass + "::" + Names.printable(name) + "()");
        }
        return Errors.error("Call to " + Modifiers.visibilityName(method.modifiers) + " method " + method.scope + "::"
                + name + "() " + Visibility.describe(scope));
    }

    /** The code for {@code Class::name()}. Pass it {@link #staticSelf}. */
    public static Code findStatic(PhpClass phpClass, Selector name, Frame frame) {
        Code code = cached(phpClass, name, frame);
        return code != null ? code : lookUpStatic(phpClass, name, frame);
    }

    private static Code lookUpStatic(PhpClass phpClass, Selector name, Frame frame) {
        PhpClass scope = frame.scope();
        PhpFunction method = phpClass.methods.get(Names.lower(name.name()));
        if (method == null || !Visibility.allows(method, scope)) {
            PhpObject current = frame.thisObject();
            Callee magic = magic(
                    phpClass,
                    name.name(),
                    current != null && current.isInstanceOf(phpClass) ? current : null,
                    phpClass);
            if (magic == null) {
                throw unreachable(phpClass, method, name.name(), scope);
            }
            return ResultFilter.around(magic.code(), name);
        }
        Code code = concrete(method);
        if (method.scope.isTrait()) {
            Errors.deprecated("Calling static trait method " + method.displayName()
                    + " is deprecated, it should only be called on a class using the trait");
            return ResultFilter.around(code, name);
        }
        return remember(phpClass, name, scope, method, code);
    }

    /** What a call in the form {@code Class::name()} passes as {@code self}. It forwards for self:: and parent::. */
    public static Object staticSelf(Code code, PhpClass phpClass, boolean forwards, Frame frame) {
        if (code.isStatic) {
            PhpClass called = forwards ? frame.calledClass() : null;
            return called != null ? called : phpClass;
        }
        return lookUpThis(code, phpClass, frame);
    }

    private static Object lookUpThis(Code code, PhpClass phpClass, Frame frame) {
        PhpObject current = frame.thisObject();
        if (current == null || !current.isInstanceOf(phpClass)) {
            if (code.declaration.has(Modifiers.TAKES_RECEIVER)) {
                return phpClass;
            }
            throw Errors.error(
                    "Non-static method " + code.functionFor(null).displayName() + "() cannot be called statically");
        }
        return current;
    }

    /** The code for {@code parent::__construct()} and its like. */
    public static Code findExplicitConstructor(PhpClass phpClass, Frame frame) {
        PhpFunction constructor = phpClass.constructor;
        if (constructor == null) {
            throw Errors.error("Cannot call constructor");
        }
        PhpObject current = frame.thisObject();
        if (constructor.has(Modifiers.PRIVATE) && current != null && current.phpClass != constructor.scope) {
            throw Errors.error("Cannot call private " + phpClass + "::__construct()");
        }
        return concrete(constructor);
    }

    /** The code for {@code new}. */
    public static Code findConstructor(PhpObject object, Selector selector, Frame frame) {
        Code code = cached(object.phpClass, selector, frame);
        return code != null ? code : lookUpConstructor(object, selector, frame.scope());
    }

    private static Code lookUpConstructor(PhpObject object, Selector selector, @Nullable PhpClass scope) {
        object.checkConstructible();
        PhpFunction constructor = object.phpClass.constructor;
        if (constructor != null && !Visibility.allows(constructor, scope)) {
            throw Errors.error("Call to " + Modifiers.visibilityName(constructor.modifiers) + " "
                    + constructor.displayName() + "() " + Visibility.describe(scope));
        }
        return remember(
                object.phpClass,
                selector,
                scope,
                constructor,
                constructor == null ? NoConstructor.CODE : constructor.code());
    }

    /** Takes the arguments of {@code new} for a class that has no constructor. */
    private static final class NoConstructor extends Code {
        static final Code CODE = PhpFunction.of(new NoConstructor(), null).code();

        private NoConstructor() {
            super(new FunctionDeclaration(
                    Origin.extension("Core"), 0, -1, "", 0, List.of(), 0, null, List.of(), List.of(), null, 0, 0));
        }

        @Override
        public @Nullable Object call0(Frame caller, @Nullable Object self) {
            return null;
        }

        @Override
        public @Nullable Object invoke(
                Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
            Counts.releaseAll(arguments);
            return null;
        }
    }

    /** Throws for an object of a class that {@code new} may not make. */
    public static void checkConstructible(PhpObject object) {
        object.checkConstructible();
    }
}
