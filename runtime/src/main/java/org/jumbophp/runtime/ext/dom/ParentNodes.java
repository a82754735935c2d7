package org.jumbophp.runtime.ext.dom;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.xml.XmlNode;

/** The two interfaces of nodes, and what the classes that implement {@code DOMParentNode} share. */
abstract class ParentNodes {
    static final String FIRST_CHILD = "public virtual ?DOMElement $firstElementChild";
    static final String LAST_CHILD = "public virtual ?DOMElement $lastElementChild";
    static final String CHILD_COUNT = "public virtual int $childElementCount";

    @Method(tentative = false)
    static void append(@Self DomNode self, @Type("") Object... nodes) {
        add(self.node(), nodes, false, false);
    }

    @Method(tentative = false)
    static void prepend(@Self DomNode self, @Type("") Object... nodes) {
        add(self.node(), nodes, true, false);
    }

    @Method(tentative = false)
    static void replaceChildren(@Self DomNode self, @Type("") Object... nodes) {
        add(self.node(), nodes, false, true);
    }

    @BuiltinClass("DOMParentNode")
    interface ParentNode {
        @Method
        void append(@Type("") Object... nodes);

        @Method
        void prepend(@Type("") Object... nodes);

        @Method
        void replaceChildren(@Type("") Object... nodes);
    }

    @BuiltinClass("DOMChildNode")
    interface ChildNode {
        @Method
        void remove();

        @Method
        void before(@Type("") Object... nodes);

        @Method
        void after(@Type("") Object... nodes);

        @Method
        void replaceWith(@Type("") Object... nodes);
    }

    static void add(XmlNode parent, Object[] nodes, boolean atStart, boolean replaces) {
        XmlNode fragment = Mutations.gather(parent, nodes);
        if (fragment != null) {
            if (replaces) {
                parent.setText("");
            }
            Mutations.insert(parent, fragment, atStart ? parent.first : null);
        }
    }
}
