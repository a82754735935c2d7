package org.jumbophp.runtime.ext.dom;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;
import org.jumbophp.runtime.xml.XmlNode;

/** {@code DOMCharacterData}, and the classes that extend it. Offsets count characters. */
@BuiltinClass(
        value = "DOMCharacterData",
        parent = "DOMNode",
        interfaces = "DOMChildNode",
        tentative = true,
        properties = {
            "public virtual string $data",
            "public virtual int $length",
            "public virtual ?DOMElement $previousElementSibling",
            "public virtual ?DOMElement $nextElementSibling"
        })
final class CharacterData {
    private CharacterData() {}

    static int length(String text) {
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            count += Utf8.isContinuation(text.charAt(at)) ? 0 : 1;
        }
        return count;
    }

    private static int skip(String text, int from, long count) {
        int at = from;
        for (long left = count; left > 0 && at < text.length(); left--) {
            at = Math.min(text.length(), at + Utf8.announcedLength(text.charAt(at)));
        }
        return at;
    }

    private static boolean isInside(XmlNode node, long offset, long count) {
        return (offset >= 0 && count >= 0 && offset <= length(node.value)) || DomError.INDEX_SIZE.raise(node);
    }

    @Method(returns = "true")
    static void appendData(@Self DomNode self, String data) {
        self.node().setText(self.node().value + data);
    }

    @Method(returns = "-")
    static Object substringData(@Self DomNode self, long offset, long count) {
        String text = self.node().value;
        int start = skip(text, 0, offset);
        return isInside(self.node(), offset, count)
                ? PhpString.of(text.substring(start, skip(text, start, count)))
                : false;
    }

    @Method
    static boolean insertData(@Self DomNode self, long offset, String data) {
        return replaceData(self, offset, 0, data);
    }

    @Method
    static boolean deleteData(@Self DomNode self, long offset, long count) {
        return replaceData(self, offset, count, "");
    }

    @Method
    static boolean replaceData(@Self DomNode self, long offset, long count, String data) {
        if (!isInside(self.node(), offset, count)) {
            return false;
        }
        String text = self.node().value;
        int start = skip(text, 0, offset);
        self.node().setText(text.substring(0, start) + data + text.substring(skip(text, start, count)));
        return true;
    }

    @Method(tentative = false)
    static void replaceWith(@Self DomNode self, @Type("") Object... nodes) {
        Elements.replaceWith(self, nodes);
    }

    @Method(tentative = false)
    static void remove(@Self DomNode self) {
        Elements.remove(self);
    }

    @Method(tentative = false)
    static void before(@Self DomNode self, @Type("") Object... nodes) {
        Elements.before(self, nodes);
    }

    @Method(tentative = false)
    static void after(@Self DomNode self, @Type("") Object... nodes) {
        Elements.after(self, nodes);
    }

    @BuiltinClass(
            value = "DOMText",
            parent = "DOMCharacterData",
            tentative = true,
            properties = "public virtual string $wholeText")
    static final class Text {
        private Text() {}

        @Method("__construct")
        static void construct(@Self DomNode self, @Default("\"\"") String data) {
            self.create(XmlNode.TEXT, "", data);
        }

        @Method({"isWhitespaceInElementContent", "isElementContentWhitespace"})
        static boolean isWhitespace(@Self DomNode self) {
            return self.node().isBlank();
        }

        @Method(returns = "-")
        static @Nullable Object splitText(@Self DomNode self, long offset) {
            XmlNode node = self.node();
            if (offset < 0) {
                throw Errors.argumentError(1, "must be greater than or equal to 0");
            } else if (offset > length(node.value)) {
                return false;
            }
            int cut = skip(node.value, 0, offset);
            XmlNode rest = new XmlNode(node.document(), XmlNode.TEXT, "", node.value.substring(cut));
            node.setText(node.value.substring(0, cut));
            return NodeObject.wrap(node.parent == null ? rest : node.parent.insert(rest, node.next));
        }
    }

    @BuiltinClass(value = "DOMComment", parent = "DOMCharacterData")
    static final class Comment {
        private Comment() {}

        @Method("__construct")
        static void construct(@Self DomNode self, @Default("\"\"") String data) {
            self.create(XmlNode.COMMENT, "", data);
        }
    }

    @BuiltinClass(value = "DOMCdataSection", parent = "DOMText")
    static final class Section {
        private Section() {}

        @Method("__construct")
        static void construct(@Self DomNode self, String data) {
            self.create(XmlNode.CDATA, "", data);
        }
    }
}
