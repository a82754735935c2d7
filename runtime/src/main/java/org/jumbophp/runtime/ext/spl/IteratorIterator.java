package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/** IteratorIterator, and the state that its subclasses share: an inner iterator, and a copy of its current element. */
@BuiltinClass(value = "IteratorIterator", interfaces = "OuterIterator", tentative = true)
public class IteratorIterator extends SplObject {
    @Nullable
    PhpObject inner;

    @Nullable
    ObjectIterator pass;

    @Nullable
    Object value = Reference.UNDEFINED;

    @Nullable
    Object key;

    long position;
    private boolean isConstructed;

    public IteratorIterator(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void constructOver(
            @Type("Traversable") PhpObject iterator, @Named("class") @Default("null") @Nullable String className) {
        PhpObject source = iterator;
        if (!iterator.isInstanceOf("Iterator")) {
            PhpClass viewed = className == null ? iterator.phpClass : Classes.find(className);
            if (viewed == null
                    || !iterator.isInstanceOf(viewed)
                    || viewed.isInterface()
                    || !viewed.hasSupertypeNamed("Traversable")) {
                throw Errors.exception(
                        "LogicException",
                        "Class to downcast to not found or not base class of " + iterator.phpClass
                                + " or does not implement Traversable");
            } else if (viewed.hasSupertypeNamed("IteratorAggregate")) {
                source = supplied(iterator, viewed);
            }
        }
        wrap(source, "IteratorIterator");
    }

    /** What an aggregate's {@code getIterator()} gives, held until the running built-in returns. */
    static PhpObject supplied(PhpObject aggregate, PhpClass viewed) {
        Object result =
                Frame.top().hold(Reference.consume(Methods.callRaw(aggregate, viewed.methods.get("getiterator"))));
        if (result instanceof PhpObject object && object.isInstanceOf("Traversable")) {
            return object;
        }
        throw Errors.exception(
                "LogicException", viewed + "::getIterator() must return an object that implements Traversable");
    }

    static PhpException unconstructed() {
        return Errors.error("The object is in an invalid state as the parent constructor was not called");
    }

    final void wrap(@Nullable PhpObject iterator, String baseName) {
        if (isConstructed) {
            throw SplExceptions.badMethodCall(baseName + "::getIterator() must be called exactly once per instance");
        }
        setInner(iterator);
        isConstructed = true;
    }

    final void setInner(@Nullable PhpObject iterator) {
        Object[] old = {pass, inner};
        pass = iterator == null ? null : iterator.iterator(false);
        inner = Counts.retain(iterator);
        Counts.releaseAll(old);
    }

    final void check() {
        if (!isConstructed) {
            throw unconstructed();
        }
    }

    void forget() {
        check();
        Object oldValue = value;
        Object oldKey = key;
        value = Reference.UNDEFINED;
        key = null;
        Counts.release(oldValue);
        Counts.release(oldKey);
    }

    final void restart() {
        forget();
        position = 0;
        if (pass != null) {
            pass.rewind();
        }
    }

    final boolean hasMore() {
        check();
        return pass != null && pass.valid();
    }

    final boolean fetch() {
        forget();
        boolean found = hasMore();
        if (found) {
            copyElement();
        }
        return found;
    }

    final void copyElement() {
        forget();
        value = Counts.retain(Reference.unwrap(pass.current()));
        key = Counts.retain(pass.key());
    }

    final void step() {
        forget();
        pass.next();
        position++;
    }

    final boolean hasElement() {
        check();
        return value != Reference.UNDEFINED;
    }

    final @Nullable Object askInner(String lowercaseMethod) {
        check();
        return Methods.call(inner, lowercaseMethod);
    }

    @Method(returns = "?Iterator")
    @Nullable
    PhpObject getInnerIterator() {
        check();
        return inner;
    }

    @Method("rewind")
    void rewindPlainly() {
        restart();
        fetch();
    }

    @Method("valid")
    boolean validPlainly() {
        return hasElement();
    }

    @Method("key")
    @Nullable
    Object copiedKey() {
        return hasElement() ? key : null;
    }

    @Method("current")
    @Nullable
    Object copiedValue() {
        return hasElement() ? value : null;
    }

    @Method("next")
    void nextPlainly() {
        step();
        fetch();
    }

    @Override
    public @Nullable Callee undeclaredMethod(String name) {
        return inner == null ? null : ForwardedCall.to(this, inner, name);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(value);
        visitor.accept(key);
        visitor.accept(pass);
        visitor.accept(inner);
    }
}
