package org.jumbophp.compiler.opcode;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Prints op arrays in the layout of OPcache's dump. The text holds one byte per char. */
public final class OpcodeDump {
    private static final List<String> TYPE_NAMES =
            List.of("undef", "null", "false", "true", "long", "double", "string", "array", "object", "resource");
    private static final int PRECISION = 6;

    private final StringBuilder out;
    private final OpArray function;

    private OpcodeDump(StringBuilder out, OpArray function) {
        this.out = out;
        this.function = function;
    }

    /** Every function of a unit, in the order of the source. */
    public static String of(OpUnit unit) {
        StringBuilder out = new StringBuilder();
        for (OpArray function : unit.functions()) {
            new OpcodeDump(out, function).function(title(unit.declaration(), function.declaration()));
        }
        return out.toString();
    }

    private static String title(UnitDeclaration unit, FunctionDeclaration function) {
        if (function.has(Modifiers.SCRIPT)) {
            return "$_main";
        }
        boolean isMethod = function.classIndex() >= 0 && !function.has(Modifiers.CLOSURE);
        String owner = isMethod
                ? Names.printable(unit.classes().get(function.classIndex()).name()) + "::"
                : "";
        return owner + Names.printable(function.name());
    }

    private void function(String title) {
        FunctionDeclaration declaration = function.declaration();
        int arguments = declaration.parameters().size() - (declaration.isVariadic() ? 1 : 0);
        out.append("\n" + title + ":\n");
        out.append("     ; (lines=" + function.ops().size() + ", args=" + arguments + ", vars="
                + function.variables().size() + ", tmps=" + function.temporaries() + ")\n");
        out.append("     ; (before optimizer)\n");
        out.append("     ; " + declaration.origin().name() + ":" + declaration.startLine() + "-" + declaration.endLine()
                + "\n");
        for (int at = 0; at < function.ops().size(); at++) {
            out.append(address(at));
            op(function.ops().get(at));
            out.append('\n');
        }
        liveRanges();
        tryRegions();
    }

    private static String address(long index) {
        String digits = Long.toString(index);
        return "0".repeat(Math.max(0, 4 - digits.length())) + digits;
    }

    private void liveRanges() {
        List<LiveRange> ranges = LiveRange.of(function);
        out.append(ranges.isEmpty() ? "" : "LIVE RANGES:\n");
        for (LiveRange range : ranges) {
            String kind = range.kind() == LiveRange.Kind.VALUE
                    ? "tmp/var"
                    : Names.lower(range.kind().name());
            out.append("     " + (function.variables().size() + range.temporary()) + ": " + address(range.start())
                    + " - " + address(range.end()) + " (" + kind + ")\n");
        }
    }

    private void tryRegions() {
        out.append(function.tryRegions().isEmpty() ? "" : "EXCEPTION TABLE:\n");
        for (OpArray.TryRegion region : function.tryRegions()) {
            out.append("     ").append(address(region.tryOp()));
            for (int index : List.of(region.catchOp(), region.finallyOp(), region.finallyEnd())) {
                out.append(", ").append(index == 0 ? "-" : address(index));
            }
            out.append('\n');
        }
    }

    private void word(Object word) {
        if (!"".equals(word)) {
            out.append(' ').append(word);
        }
    }

    private void op(Op op) {
        if (!op.result.isUnused()) {
            word(operand(op.result) + " =");
        }
        word(op.opcode.name());
        word(qualifier(op));
        word(op.op1.isUnused() ? unusedOp1(op) : operand(op.op1));
        if (op.opcode == Opcode.FAST_CALL) {
            word(address(op.target));
            word(operand(op.op2));
            return;
        }
        boolean hasTable =
                op.opcode == Opcode.SWITCH_LONG || op.opcode == Opcode.SWITCH_STRING || op.opcode == Opcode.MATCH;
        if (hasTable && op.op2.value() instanceof PhpArray table) {
            for (int at = table.first(); at >= 0; at = table.next(at)) {
                Object key = table.keyAt(at);
                word((key instanceof Long ? key : "\"" + key + "\"") + ": " + address(Convert.toLong(table.valueAt(at)))
                        + ",");
            }
            word("default:");
        } else {
            word(op.op2.isUnused() ? unusedOp2(op) : operand(op.op2));
        }
        word(op.target < 0 ? "" : address(op.target));
    }

    private static String qualifier(Op op) {
        String scope = op.has(Op.GLOBAL_LOCK) ? "(global+lock)" : op.has(Op.GLOBAL) ? "(global)" : "(local)";
        String test = op.has(Op.IS_EMPTY) ? "(empty)" : "(isset)";
        String reference = op.has(Op.BY_REFERENCE) ? "(ref)" : "";
        return switch (op.opcode) {
            case ROPE_INIT, ROPE_ADD, ROPE_END, TICKS, SEND_ARRAY -> Integer.toString(op.extended);
            case IN_ARRAY -> op.has(Op.STRICT) ? "1" : "0";
            case INIT_ARRAY -> (op.extended + " " + reference).trim();
            case ADD_ARRAY_ELEMENT, BIND_STATIC, BIND_LEXICAL -> reference;
            case CAST, TYPE_CHECK -> types(op.extended);
            case ASSIGN_OP, ASSIGN_DIM_OP, ASSIGN_OBJ_OP, ASSIGN_STATIC_PROP_OP -> "(" + op.detail + ")";
            case INCLUDE_OR_EVAL -> includeKind(op.extended);
            case FETCH_R, FETCH_W, FETCH_RW, FETCH_IS, FETCH_UNSET, FETCH_FUNC_ARG, UNSET_VAR -> scope;
            case ISSET_ISEMPTY_VAR -> scope + " " + test;
            case ISSET_ISEMPTY_CV, ISSET_ISEMPTY_DIM_OBJ, ISSET_ISEMPTY_PROP_OBJ, ISSET_ISEMPTY_STATIC_PROP -> test;
            case FETCH_CONSTANT -> op.has(Op.UNQUALIFIED) ? "(unqualified-in-namespace)" : "";
            case FETCH_CLASS -> op.has(Op.NO_AUTOLOAD) ? "(no-autoload) (silent) (exception)" : "(exception)";
            default -> op.opcode.has(Opcode.Effect.OPENS_CALL) ? Integer.toString(op.extended) : source(op);
        };
    }

    private static String source(Op op) {
        return op.has(Op.RETURNS_FUNCTION) ? "(function)" : op.has(Op.RETURNS_VALUE) ? "(value)" : "";
    }

    private static String includeKind(int kind) {
        return switch (kind) {
            case Op.EVAL -> "(eval)";
            case Op.INCLUDE -> "(include)";
            case Op.INCLUDE_ONCE -> "(include_once)";
            case Op.REQUIRE -> "(require)";
            default -> "(require_once)";
        };
    }

    private static String types(int mask) {
        List<String> names = new ArrayList<>();
        for (int bit = 0; bit < TYPE_NAMES.size(); bit++) {
            if ((mask & 1 << bit) != 0) {
                names.add(TYPE_NAMES.get(bit));
            }
        }
        String text = String.join(", ", names).replace("false, true", "bool");
        return text.contains(",") ? "TYPE [" + text + "]" : "(" + text + ")";
    }

    private static String classKind(Operand operand) {
        return switch (operand.number()) {
            case Operand.CLASS_SELF -> "(self)";
            case Operand.CLASS_PARENT -> "(parent)";
            default -> "(static)";
        };
    }

    private static String unusedOp1(Op op) {
        return switch (op.opcode) {
            case RECV, RECV_INIT, RECV_VARIADIC -> Integer.toString(op.op1.number());
            case NEW, INIT_STATIC_METHOD_CALL, FETCH_CLASS_CONSTANT, FETCH_CLASS_NAME -> classKind(op.op1);
            case INIT_METHOD_CALL -> "THIS";
            default -> op.opcode.name().contains("_OBJ") ? "THIS" : "";
        };
    }

    private static String unusedOp2(Op op) {
        String number = Integer.toString(op.op2.number());
        return switch (op.opcode) {
            case SEND_ARRAY, SEND_UNPACK -> "";
            case CHECK_FUNC_ARG, DECLARE_FUNCTION, DECLARE_LAMBDA_FUNCTION, INIT_PARENT_PROPERTY_HOOK_CALL -> number;
            case INIT_STATIC_METHOD_CALL -> "CONSTRUCTOR";
            case INSTANCEOF -> classKind(op.op2);
            case FAST_RET -> op.op2.number() < 0 ? "" : "try-catch(" + number + ")";
            case INIT_ARRAY -> op.op1.isUnused() ? "" : "NEXT";
            case ADD_ARRAY_ELEMENT, ASSIGN_DIM, ASSIGN_DIM_OP, FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_FUNC_ARG -> "NEXT";
            default -> {
                if (op.opcode.name().contains("STATIC_PROP")) {
                    yield classKind(op.op2);
                }
                yield op.opcode.has(Opcode.Effect.SENDS) ? number : "";
            }
        };
    }

    private String operand(Operand operand) {
        int slot = function.variables().size() + operand.number();
        return switch (operand.kind()) {
            case UNUSED -> "";
            case CONST -> constant(operand.value());
            case TMP -> "T" + slot;
            case VAR -> "V" + slot;
            case CV -> "CV" + operand.number() + "($" + function.variables().get(operand.number()) + ")";
        };
    }

    private static String constant(@Nullable Object value) {
        if (value instanceof PhpString string) {
            return "string(\"" + escape(string) + "\")";
        } else if (value instanceof Double real) {
            return "float(" + DoubleText.format(real, PRECISION) + ")";
        } else if (value instanceof PhpArray) {
            return "array(...)";
        }
        return value == null ? "null" : TypeNames.of(value) + "(" + value + ")";
    }

    private static String escape(PhpString string) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < string.length(); i++) {
            int next = string.byteAt(i);
            int named = "\n\r\t\f\u000b\u001b\\\"".indexOf(next);
            if (named >= 0) {
                text.append('\\').append("nrtfve\\\"".charAt(named));
            } else if (next < ' ' || next > '~') {
                text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) next));
            } else {
                text.append((char) next);
            }
        }
        return text.toString();
    }
}
