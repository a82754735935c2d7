package org.jumbophp.runtime.ext.xml;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.xml.ParserObject.Event;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** The {@code xml_*} functions. */
public final class XmlFunctions {
    private static final String HANDLER = "callable|string|null";
    private static final List<String> ENCODINGS = List.of("UTF-8", "ISO-8859-1", "US-ASCII");

    private XmlFunctions() {}

    @Builtin("xml_parser_create")
    static ParserObject create(@Default("null") @Nullable String encoding) {
        String name = encoding == null || encoding.isEmpty() ? "UTF-8" : encoding.toUpperCase(Locale.ROOT);
        if (!ENCODINGS.contains(name)) {
            throw Errors.argumentError(1, "is not a supported source encoding");
        }
        ParserObject parser = (ParserObject) Classes.builtin("XMLParser").instantiate();
        parser.targetEncoding = name;
        return parser;
    }

    @Builtin("xml_parser_create_ns")
    static ParserObject createWithNamespaces(
            @Default("null") @Nullable String encoding, @Default("\":\"") String separator) {
        ParserObject parser = create(encoding);
        parser.separator = separator;
        return parser;
    }

    @Builtin(
            value = "xml_set_object",
            returns = "true",
            deprecated = "8.4, provide a proper method callable to xml_set_*_handler() functions")
    static void setObject(ParserObject parser, PhpObject object) {
        PhpObject previous = parser.target;
        parser.target = Counts.retain(object);
        Counts.release(previous);
    }

    private static void set(ParserObject parser, Event event, @Nullable Object handler, int argument) {
        Callee callee = handler == null ? null : Callables.resolveOrNull(handler);
        if (callee == null && handler != null) {
            if (handler instanceof Counted) {
                throw Errors.argumentTypeError(argument, "must be of type " + HANDLER);
            }
            Errors.builtinDeprecated("Passing non-callable strings is deprecated since 8.4");
            callee =
                    Convert.toName(handler).isEmpty() ? null : method(parser.target, Convert.toName(handler), argument);
        }
        Callee previous = callee == null ? parser.handlers.remove(event) : parser.handlers.put(event, callee.retain());
        if (previous != null) {
            previous.release();
        }
    }

    private static Callee method(@Nullable PhpObject target, String name, int argument) {
        if (target == null) {
            throw Errors.argumentError(
                    argument, "an object must be set via xml_set_object() to be able to lookup method");
        }
        Callee callee = Callables.resolveOrNull(Temporaries.hold(PhpArray.of(target, PhpString.of(name))));
        if (callee == null) {
            throw Errors.argumentError(argument, "method " + target.phpClass.name + "::" + name + "() does not exist");
        }
        return callee;
    }

    @Builtin(value = "xml_set_element_handler", returns = "true")
    static void onElement(
            ParserObject parser,
            @Type(value = HANDLER, checked = false) @Nullable Object startHandler,
            @Type(value = HANDLER, checked = false) @Nullable Object endHandler) {
        set(parser, Event.START, startHandler, 2);
        set(parser, Event.END, endHandler, 3);
    }

    @Builtin(value = "xml_set_character_data_handler", returns = "true")
    static void onText(ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.TEXT, handler, 2);
    }

    @Builtin(value = "xml_set_processing_instruction_handler", returns = "true")
    static void onInstruction(ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.INSTRUCTION, handler, 2);
    }

    @Builtin(value = "xml_set_default_handler", returns = "true")
    static void onOther(ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.DEFAULT, handler, 2);
    }

    @Builtin(value = "xml_set_unparsed_entity_decl_handler", returns = "true")
    static void onUnparsedEntity(
            ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.UNPARSED_ENTITY, handler, 2);
    }

    @Builtin(value = "xml_set_notation_decl_handler", returns = "true")
    static void onNotation(ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.NOTATION, handler, 2);
    }

    @Builtin(value = "xml_set_external_entity_ref_handler", returns = "true")
    static void onExternalEntity(
            ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.EXTERNAL_ENTITY, handler, 2);
    }

    @Builtin(value = "xml_set_start_namespace_decl_handler", returns = "true")
    static void onNamespaceStart(
            ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.START_NAMESPACE, handler, 2);
    }

    /** As with libxml2, the handler is never called. */
    @Builtin(value = "xml_set_end_namespace_decl_handler", returns = "true")
    static void onNamespaceEnd(ParserObject parser, @Type(value = HANDLER, checked = false) @Nullable Object handler) {
        set(parser, Event.END_NAMESPACE, handler, 2);
    }

    @Builtin("xml_parse")
    static long parse(ParserObject parser, String data, @Default("false") boolean isFinal) {
        return parser.parse(data, isFinal) ? 1 : 0;
    }

    @Builtin(value = "xml_parse_into_struct", returns = "int|false")
    static @Nullable Long parseIntoArrays(
            ParserObject parser, String data, Reference values, @Default("null") @Nullable Reference index) {
        if (parser.isParsing) {
            Errors.builtinWarning("Parser must not be called recursively");
            return null;
        }
        Events events = parser.events;
        events.values = Temporaries.hold(new PhpArray());
        events.index = Temporaries.hold(new PhpArray());
        try {
            long result = parse(parser, data, true);
            values.set(events.values);
            if (index != null) {
                index.set(events.index);
            }
            return result;
        } finally {
            events.values = null;
        }
    }

    @Builtin("xml_get_error_code")
    static long errorCode(ParserObject parser) {
        return parser.errorCode();
    }

    @Builtin("xml_error_string")
    static @Nullable String describe(long errorCode) {
        return switch (errorCode == (int) errorCode ? (int) errorCode : -1) {
            case 0 -> "No error";
            case 1 -> "No memory";
            case 2 -> "Invalid document start";
            case 3 -> "Empty document";
            case 4 -> "Not well-formed (invalid token)";
            case 5 -> "Invalid document end";
            case 6 -> "Invalid hexadecimal character reference";
            case 7 -> "Invalid decimal character reference";
            case 8 -> "Invalid character reference";
            case 9 -> "Invalid character";
            case 21 -> "PEReference: forbidden within markup decl in internal subset";
            case 23 -> "EntityRef: expecting ';'";
            case 25 -> "PEReference: expecting ';'";
            case 26 -> "Undeclared entity error";
            case 27 -> "Undeclared entity warning";
            case 28 -> "Unparsed Entity";
            case 29 -> "XML_ERR_ENTITY_IS_EXTERNAL";
            case 32 -> "Unsupported encoding";
            case 34 -> "String not closed expecting \" or '";
            case 38 -> "< in attribute";
            case 39 -> "Attribute not started";
            case 40 -> "Attribute not finished";
            case 41 -> "Attribute without value";
            case 42 -> "Attribute redefined";
            case 45 -> "Comment not finished";
            case 46 -> "Processing Instruction not started";
            case 47 -> "Processing Instruction not finished";
            case 57 -> "XML declaration not finished";
            case 61 -> "DOCTYPE not finished";
            case 62 -> "Sequence ']]>' not allowed in content";
            case 63 -> "CDATA not finished";
            case 64 -> "Reserved XML Name";
            case 65 -> "Space required";
            case 68 -> "XML_ERR_NAME_REQUIRED";
            case 73 -> "> required";
            case 76 -> "Mismatched tag";
            case 77 -> "Tag not finished";
            case 78 -> "standalone accepts only 'yes' or 'no'";
            case 80 -> "Comment must not contain '--' (double-hyphen)";
            case 81 -> "Invalid encoding";
            case 85 -> "chunk is not well balanced";
            case 89 -> "Detected an entity reference loop";
            case 96 -> "Version in XML Declaration missing";
            default -> "Unknown";
        };
    }

    @Builtin("xml_get_current_line_number")
    static long line(ParserObject parser) {
        return parser.parser.line();
    }

    @Builtin("xml_get_current_column_number")
    static long column(ParserObject parser) {
        return parser.parser.column();
    }

    @Builtin("xml_get_current_byte_index")
    static long byteIndex(ParserObject parser) {
        return parser.parser.offset();
    }

    @Builtin(value = "xml_parser_free", deprecated = "8.5, as it has no effect since PHP 8.0")
    static boolean free(ParserObject parser) {
        if (parser.isParsing) {
            Errors.builtinWarning("Parser cannot be freed while it is parsing");
        }
        return !parser.isParsing;
    }

    private static int known(long option) {
        if (option < XmlConstants.XML_OPTION_CASE_FOLDING || option > XmlConstants.XML_OPTION_PARSE_HUGE) {
            throw Errors.argumentError(2, "must be a XML_OPTION_* constant");
        }
        return (int) option;
    }

    @Builtin("xml_parser_set_option")
    static boolean setOption(ParserObject parser, long option, @Type("") @Nullable Object value) {
        if (!(value instanceof Boolean || value instanceof Long || value instanceof PhpString)) {
            Errors.builtinWarning(
                    "Argument #3 ($value) must be of type string|int|bool, " + TypeNames.of(value) + " given");
        }
        switch (known(option)) {
            case XmlConstants.XML_OPTION_CASE_FOLDING -> parser.foldsCase = Convert.toBool(value);
            case XmlConstants.XML_OPTION_SKIP_WHITE -> parser.skipsWhite = Convert.toBool(value);
            case XmlConstants.XML_OPTION_PARSE_HUGE -> parser.allowsHuge = Convert.toBool(value);
            case XmlConstants.XML_OPTION_SKIP_TAGSTART -> {
                long count = Convert.toLong(value);
                if (count < 0 || count > Integer.MAX_VALUE) {
                    Errors.builtinWarning("Argument #3 ($value) must be between 0 and " + Integer.MAX_VALUE
                            + " for option XML_OPTION_SKIP_TAGSTART");
                    return false;
                }
                parser.skippedTagStart = count;
            }
            default -> {
                String name = Convert.toName(value).toUpperCase(Locale.ROOT);
                if (!ENCODINGS.contains(name)) {
                    throw Errors.argumentError(3, "is not a supported target encoding");
                }
                parser.targetEncoding = name;
            }
        }
        return true;
    }

    @Builtin(value = "xml_parser_get_option", returns = "string|int|bool")
    static Object option(ParserObject parser, long option) {
        return switch (known(option)) {
            case XmlConstants.XML_OPTION_CASE_FOLDING -> parser.foldsCase;
            case XmlConstants.XML_OPTION_SKIP_WHITE -> parser.skipsWhite;
            case XmlConstants.XML_OPTION_PARSE_HUGE -> parser.allowsHuge;
            case XmlConstants.XML_OPTION_SKIP_TAGSTART -> parser.skippedTagStart;
            default -> PhpString.of(parser.targetEncoding);
        };
    }
}
