package org.jumbophp.runtime.engine;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** The arguments of a call that has named or unpacked ones, or many. It counts them until the call takes them over. */
public final class ArgumentList extends Counted {
    private final Code code;
    private final @Nullable Object self;
    private @Nullable Object[] positional = new Object[8];
    private int size;
    private boolean anyNamed;
    private @Nullable PhpArray collected;

    private ArgumentList(Code code, @Nullable Object self) {
        this.code = code;
        this.self = self;
    }

    /** The caller gets a count on the list, and keeps {@code self} alive. */
    public static ArgumentList open(Code code, @Nullable Object self) {
        return Counts.retain(new ArgumentList(code, self));
    }

    /** Calls with the elements of an array. The result is counted, and may be a Reference. */
    public static @Nullable Object call(Callee callee, Frame caller, PhpArray arguments) {
        ArgumentList list = open(callee.code(), callee.self());
        try {
            list.addUserArray(arguments);
            return list.call(caller);
        } finally {
            Counts.release(list);
        }
    }

    /** The position of the parameter that a named argument goes to. */
    public static int positionOf(Code code, PhpString name) {
        List<ParameterDeclaration> parameters = code.declaration.parameters();
        String wanted = name.toString();
        for (int position = 0; position < parameters.size(); position++) {
            if (parameters.get(position).name().equals(wanted)
                    || parameters.get(position).has(Modifiers.VARIADIC)) {
                return position;
            }
        }
        throw Errors.error("Unknown named parameter $" + name);
    }

    public void add(@Nullable Object argument) {
        store(size, argument);
    }

    private void store(int position, @Nullable Object argument) {
        if (position >= positional.length) {
            positional = Arrays.copyOf(positional, position * 2);
        }
        while (size <= position) {
            positional[size++] = Reference.UNDEFINED;
        }
        positional[position] = Counts.retain(argument);
    }

    public void addNamed(PhpString name, @Nullable Object argument) {
        int position = positionOf(code, name);
        boolean variadic = code.declaration.parameterFor(position).has(Modifiers.VARIADIC);
        if (variadic && collected == null) {
            collected = Counts.retain(new PhpArray());
        }
        if (variadic ? collected.containsKey(name) : position < size && positional[position] != Reference.UNDEFINED) {
            throw Errors.error("Named parameter $" + name + " overwrites previous argument");
        }
        anyNamed = true;
        if (variadic) {
            collected.put(name, argument);
        } else {
            store(position, argument);
        }
    }

    private int positionFor(@Nullable PhpString name, String context) {
        if (name == null && anyNamed) {
            throw Errors.error("Cannot use positional argument after named argument" + context);
        }
        return name == null ? size : positionOf(code, name);
    }

    private void add(@Nullable PhpString name, @Nullable Object argument) {
        if (name == null) {
            add(argument);
        } else {
            addNamed(name, argument);
        }
    }

    /** Whether unpacking may turn elements into references, so that the array must be separated first. */
    public boolean takesAnyReference() {
        return code.takesReferences;
    }

    /** {@code ...$value}. An array that nothing shares has its elements passed by reference where they are wanted so. */
    public void unpack(@Nullable Object value) {
        if (value instanceof PhpArray array) {
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                PhpString name = array.nameAt(at);
                if (!code.takesReference(positionFor(name, " during unpacking"))) {
                    add(name, array.valueAt(at));
                } else if (array.isShared() && !(array.rawAt(at) instanceof Reference)) {
                    add(name, Reference.to(array.valueAt(at)));
                } else {
                    add(name, new ElementPlace(array, at).reference());
                }
            }
        } else if (value instanceof PhpObject object && object.isInstanceOf("Traversable")) {
            ObjectIterator iterator = object.iterator(false);
            try {
                while (iterator.advance()) {
                    addIterated(iterator.current(), iterator.key());
                }
            } finally {
                Counts.release(iterator);
            }
        } else {
            throw Errors.typeError(
                    "Only arrays and Traversables can be unpacked, " + TypeNames.ofValue(value) + " given");
        }
    }

    private void addIterated(@Nullable Object value, @Nullable Object key) {
        if (!(key instanceof PhpString || key instanceof Long)) {
            throw Errors.error("Keys must be of type int|string during argument unpacking");
        }
        PhpString name = key instanceof PhpString string && !ArrayKeys.isInteger(string) ? string : null;
        int position = positionFor(name, " during unpacking");
        if (code.needsReference(position)) {
            Errors.warning("Cannot pass by-reference argument " + (position + 1) + " of "
                    + code.functionFor(self).displayName()
                    + "() by unpacking a Traversable, passing by-value instead");
        }
        add(name, code.needsReference(position) ? Reference.to(value) : value);
    }

    /** The second argument of {@code call_user_func_array}. */
    public void addUserArray(@Nullable Object value) {
        if (!(value instanceof PhpArray array)) {
            throw Errors.typeError("call_user_func_array(): Argument #2 ($args) must be of type array, "
                    + TypeNames.ofValue(value) + " given");
        }
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            PhpString name = array.nameAt(at);
            int position = positionFor(name, "");
            boolean passesReference = code.takesReference(position) && array.rawAt(at) instanceof Reference;
            add(name, passesReference ? array.rawAt(at) : code.valueForReference(self, position, array.valueAt(at)));
        }
    }

    /** Makes the call, which empties the list. */
    public @Nullable Object call(Frame caller) {
        int skipped = anyNamed ? fillDefaults() : -1;
        if (collected != null && code.declaration.origin().isBuiltin() && !code.acceptsNamedArguments()) {
            throw Errors.exception(
                    "ArgumentCountError",
                    code.functionFor(self).displayName() + "() does not accept unknown named parameters");
        }
        Object[] arguments = Arrays.copyOf(positional, size);
        size = 0;
        if (skipped >= 0) {
            throw Parameters.notPassed(code, caller, self, arguments, skipped);
        }
        PhpArray named = collected;
        collected = null;
        return code.invoke(caller, self, arguments, named);
    }

    /** Returns the position of a skipped parameter that has no default, or -1. */
    private int fillDefaults() {
        for (int position = 0; position < size; position++) {
            if (positional[position] == Reference.UNDEFINED) {
                Initializer initializer =
                        code.declaration.parameters().get(position).defaultValue();
                if (initializer == null || position < code.declaration.requiredCount()) {
                    return position;
                }
                Object value = Initializers.evaluate(initializer, code.functionFor(self).scope);
                positional[position] = code.needsReference(position) ? Reference.make(value) : value;
            }
        }
        return -1;
    }

    @Override
    public void free(int depth) {
        markFreed();
        for (int position = 0; position < size; position++) {
            Counts.drop(positional[position], depth);
        }
        Counts.drop(collected, depth);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        for (int position = 0; position < size; position++) {
            visitor.accept(positional[position]);
        }
        visitor.accept(collected);
    }
}
