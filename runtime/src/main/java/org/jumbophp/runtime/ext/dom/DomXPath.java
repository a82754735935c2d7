package org.jumbophp.runtime.ext.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.libxml.NativeProperties;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.xpath.NodeSet;
import org.jumbophp.runtime.xml.xpath.XPath;

/** {@code DOMXPath}. */
@BuiltinClass(
        value = "DOMXPath",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        properties = {"public virtual DOMDocument $document", "public virtual bool $registerNodeNamespaces"})
public class DomXPath extends NativeProperties {
    private static final String PHP_URI = "http://php.net/xpath";

    private final Map<String, String> namespaces = new HashMap<>();
    /** By name, or for those in a namespace by that, a space and the name. */
    private final Map<String, Callee> functions = new HashMap<>();

    private @Nullable XmlDocument document;
    private boolean registersNodeNamespaces = true;
    private boolean allowsAnyFunction;

    public DomXPath(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected @Nullable Object get(String name) {
        return name.equals("document") ? NodeObject.wrap(document) : (Object) registersNodeNamespaces;
    }

    @Override
    protected boolean isWritable(String name) {
        return !name.equals("document");
    }

    @Override
    protected void set(String name, @Nullable Object value) {
        registersNodeNamespaces = Convert.toBool(value);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Callee function : functions.values()) {
            visitor.accept(function.self());
        }
    }

    @Method("__construct")
    void construct(@Type("DOMDocument") DomNode document, @Named("registerNodeNS") @Default("true") boolean registers) {
        this.document = document.document();
        registersNodeNamespaces = registers;
    }

    private @Nullable Object run(String expression, @Nullable DomNode context, boolean registers) {
        if (document == null) {
            throw Errors.error("Invalid XPath Context");
        } else if (context != null && context.document() != document) {
            throw Errors.error("Node from wrong document");
        }
        XmlNode node =
                context != null ? context.node() : Objects.requireNonNullElse(document.documentElement(), document);
        Map<String, String> visible = new HashMap<>(namespaces);
        visible.putAll(registers && registersNodeNamespaces ? node.scope() : Map.of());
        return PhpHost.evaluate(expression, node, visible, this::call);
    }

    private static Object toPhp(Object value) {
        return value instanceof NodeSet set
                ? NodeList.over(new NodeSequence.Fixed(set.nodes()))
                : value instanceof String text ? PhpString.of(text) : value;
    }

    @Method(tentative = true)
    @Nullable
    Object evaluate(
            String expression,
            @Default("null") @Nullable DomNode contextNode,
            @Named("registerNodeNS") @Default("true") boolean registers) {
        return toPhp(Objects.requireNonNullElse(run(expression, contextNode, registers), false));
    }

    @Method(tentative = true)
    @Nullable
    Object query(
            String expression,
            @Default("null") @Nullable DomNode contextNode,
            @Named("registerNodeNS") @Default("true") boolean registers) {
        Object result = run(expression, contextNode, registers);
        return result == null ? false : toPhp(result instanceof NodeSet ? result : new NodeSet(List.of()));
    }

    private @Nullable Object call(String uri, String name, List<Object> arguments) {
        boolean isGeneric = uri.equals(PHP_URI) && (name.equals("function") || name.equals("functionString"));
        Callee function =
                isGeneric ? named(arguments.isEmpty() ? null : arguments.get(0)) : functions.get(uri + " " + name);
        if (function == null) {
            return null;
        }
        List<Object> values = new ArrayList<>();
        for (Object argument : arguments.subList(isGeneric ? 1 : 0, arguments.size())) {
            if (argument instanceof NodeSet set && !(isGeneric && name.equals("functionString"))) {
                values.add(Temporaries.hold(
                        PhpArray.of(set.nodes().stream().map(NodeObject::wrap).toArray())));
            } else {
                values.add(toPhp(argument instanceof NodeSet ? XPath.string(argument) : argument));
            }
        }
        Object result = function.call(values.toArray());
        if (result instanceof PhpObject && !(result instanceof DomNode)) {
            throw Errors.typeError(
                    "Only objects that are instances of DOM nodes can be converted to an XPath expression");
        }
        return result instanceof DomNode node
                ? new NodeSet(List.of(node.node()))
                : result instanceof Boolean ? result : Convert.toName(result);
    }

    private Callee named(@Nullable Object name) {
        if (!(name instanceof String text)) {
            throw name == null
                    ? Errors.error("Function name must be passed as the first argument")
                    : Errors.typeError("Handler name must be a string");
        }
        Callee function = allowsAnyFunction ? Callables.resolveOrNull(PhpString.of(text)) : functions.get(text);
        if (function == null) {
            throw Errors.error(
                    allowsAnyFunction
                            ? "Invalid callback " + text + ", function \"" + text
                                    + "\" not found or invalid function name"
                            : functions.isEmpty()
                                    ? "No callbacks were registered"
                                    : "No callback handler \"" + text + "\" registered");
        }
        return function;
    }

    private void register(String key, Callee function) {
        Callee previous = functions.put(key, function.retain());
        if (previous != null) {
            previous.release();
        }
    }

    @Method(tentative = true)
    boolean registerNamespace(String prefix, String namespace) {
        namespaces.put(prefix, namespace);
        return !prefix.isEmpty();
    }

    @Method(tentative = true)
    void registerPhpFunctions(@Type("array|string|null") @Default("null") @Nullable Object restrict) {
        allowsAnyFunction = restrict == null;
        PhpArray callables =
                restrict instanceof PhpArray array ? array : restrict == null ? PhpArray.EMPTY : PhpArray.of(restrict);
        for (int at = callables.first(); at >= 0; at = callables.next(at)) {
            Object resolved = Callables.resolve(callables.valueAt(at));
            if (!(resolved instanceof Callee function)) {
                throw Errors.argumentTypeError(
                        1,
                        restrict instanceof PhpArray
                                ? resolved.toString()
                                        .replace("a valid callback", "an array with valid callbacks as values")
                                : resolved.toString().replace("a valid callback", "a callable"));
            }
            register(
                    Convert.toName(callables.nameAt(at) != null ? callables.nameAt(at) : callables.valueAt(at)),
                    function);
        }
    }

    @Method("registerPhpFunctionNS")
    void registerFunctionIn(@NoNulBytes @Named("namespaceURI") String uri, @NoNulBytes String name, Callee callable) {
        if (uri.equals(PHP_URI)) {
            throw Errors.argumentError(1, "must not be \"" + PHP_URI + "\" because it is reserved by PHP");
        } else if (!XmlNames.isName(name) || name.contains(":")) {
            throw Errors.argumentError(2, "must be a valid callback name");
        }
        register(uri + " " + name, callable);
    }

    @Method
    static String quote(@NoNulBytes String str) {
        if (!str.contains("'") || !str.contains("\"")) {
            return str.contains("'") ? "\"" + str + "\"" : "'" + str + "'";
        }
        StringJoiner parts = new StringJoiner(",", "concat(", ")");
        for (String rest = str; !rest.isEmpty(); ) {
            int single = (rest + "'").indexOf('\'');
            int end = Math.max(single, (rest + "\"").indexOf('"'));
            String quote = end == single ? "'" : "\"";
            parts.add(quote + rest.substring(0, end) + quote);
            rest = rest.substring(end);
        }
        return parts.toString();
    }
}
