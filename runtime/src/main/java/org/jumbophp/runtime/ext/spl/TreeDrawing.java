package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** RecursiveTreeIterator, which draws a tree's branches in front of its elements. */
@BuiltinClass(value = "RecursiveTreeIterator", parent = "RecursiveIteratorIterator", tentative = true)
public class TreeDrawing extends TreeWalk {
    @Constant
    static final int BYPASS_CURRENT = 4;

    @Constant
    static final int BYPASS_KEY = 8;

    @Constant
    static final int PREFIX_LEFT = 0;

    @Constant
    static final int PREFIX_MID_HAS_NEXT = 1;

    @Constant
    static final int PREFIX_MID_LAST = 2;

    @Constant
    static final int PREFIX_END_HAS_NEXT = 3;

    @Constant
    static final int PREFIX_END_LAST = 4;

    @Constant
    static final int PREFIX_RIGHT = 5;

    private final String[] parts = {"", "| ", "  ", "|-", "\\-", ""};
    private String postfix = "";

    public TreeDrawing(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void constructDrawing(
            @Type(value = "RecursiveIterator|IteratorAggregate", checked = false) @Nullable Object iterator,
            @Default("RecursiveTreeIterator::BYPASS_KEY") long flags,
            @Default("CachingIterator::CATCH_GET_CHILD") long cachingIteratorFlags,
            @Default("RecursiveTreeIterator::SELF_FIRST") long mode) {
        construct(CachingIterator.Recursive.over(unwrapAggregate(iterator), cachingIteratorFlags), mode, flags);
    }

    @Method("key")
    @Nullable
    Object drawnKey() {
        return (flags & BYPASS_KEY) != 0 ? key() : draw(Convert.toName(key()));
    }

    @Method("current")
    @Nullable
    Object drawnValue() {
        return (flags & BYPASS_CURRENT) != 0 ? current() : draw(getEntry());
    }

    private PhpString draw(String text) {
        return PhpString.of(getPrefix() + text + postfix);
    }

    @Method
    String getPrefix() {
        StringBuilder prefix = new StringBuilder(parts[PREFIX_LEFT]);
        for (long level = 0; level <= getDepth(); level++) {
            int part = level < getDepth() ? PREFIX_MID_HAS_NEXT : PREFIX_END_HAS_NEXT;
            PhpObject iterator = getSubIterator(level);
            prefix.append(
                    parts[iterator instanceof CachingIterator && Methods.test(iterator, "hasnext") ? part : part + 1]);
        }
        return prefix.append(parts[PREFIX_RIGHT]).toString();
    }

    @Method
    void setPostfix(String postfix) {
        this.postfix = postfix;
    }

    @Method
    void setPrefixPart(long part, String value) {
        if (part < 0 || part >= parts.length) {
            throw Errors.argumentError(1, "must be a RecursiveTreeIterator::PREFIX_* constant");
        }
        parts[(int) part] = value;
    }

    @Method
    String getEntry() {
        Object element = current();
        return element instanceof PhpArray ? "Array" : Convert.toName(element);
    }

    @Method
    String getPostfix() {
        getInnerIterator();
        return postfix;
    }
}
