package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** {@code switch} and {@code match}: a chain of comparisons, or a jump table when the cases are literals. */
final class SwitchLowering extends Lowerer {
    private static final int MIN_INTEGER_CASES = 5;
    private static final int MIN_TABLE_CASES = 2;

    SwitchLowering(Context context) {
        super(context);
    }

    void switchStatement(Control.Switch statement) {
        Operand subject = lower(statement.subject());
        Region region = context.jumps.open(Region.Kind.SWITCH, subject);
        Operand matches = function().newTmp();
        List<Expression> conditions = new ArrayList<>();
        for (Control.Case option : statement.cases()) {
            if (option.condition() != null) {
                conditions.add(option.condition());
            }
        }
        int types = foldKeys(conditions, true);
        int count = statement.cases().size();
        PhpArray table = new PhpArray();
        List<Op> toDefault = new ArrayList<>();
        if (types == TypeDeclaration.LONG && count >= MIN_INTEGER_CASES) {
            toDefault.add(emit(Opcode.SWITCH_LONG, subject, Operand.constant(table)));
        } else if (types == TypeDeclaration.STRING && count >= MIN_TABLE_CASES) {
            toDefault.add(emit(Opcode.SWITCH_STRING, subject, Operand.constant(table)));
        }
        boolean usesTable = !toDefault.isEmpty();
        List<Op> jumps = compareCases(statement.cases(), conditions, subject, matches);
        toDefault.add(emit(Opcode.JMP));

        int next = 0;
        for (Control.Case option : statement.cases()) {
            if (option.condition() == null) {
                land(toDefault);
                toDefault.clear();
            } else {
                jumps.get(next).target = here();
                if (usesTable) {
                    addEntry(table, conditions.get(next));
                }
                next++;
            }
            context.statements.statements(option.body());
        }
        context.jumps.close(region);
        land(toDefault);
        land(region.exits);
        land(region.continues);
        if (subject.isTemporary()) {
            emit(Opcode.FREE, subject);
        }
    }

    private List<Op> compareCases(
            List<Control.Case> cases, List<Expression> conditions, Operand subject, Operand matches) {
        List<Op> jumps = new ArrayList<>();
        boolean hasDefault = false;
        for (Control.Case option : cases) {
            if (option.endsInSemicolon()) {
                context.line = option.line();
                context.report(
                        ErrorLevel.DEPRECATED,
                        "Case statements followed by a semicolon (;) are deprecated, use a colon (:) instead");
            }
            if (option.condition() == null) {
                if (hasDefault) {
                    context.line = option.line();
                    throw error("Switch statements may only contain one default clause");
                }
                hasDefault = true;
                continue;
            }
            Operand condition = lower(conditions.get(jumps.size()));
            if (subject.value() instanceof Boolean wanted) {
                jumps.add(emit(wanted ? Opcode.JMPNZ : Opcode.JMPZ, condition));
            } else {
                emit(subject.isTemporary() ? Opcode.CASE : Opcode.IS_EQUAL, subject, condition).result = matches;
                jumps.add(emit(Opcode.JMPNZ, matches));
            }
        }
        return jumps;
    }

    /** Folds conditions in place. Returns their types when all can be keys of a table, and 0 otherwise. */
    private int foldKeys(List<Expression> conditions, boolean loose) {
        int types = 0;
        for (int i = 0; i < conditions.size(); i++) {
            conditions.set(i, context.folding.fold(conditions.get(i)));
            Operand constant = Shapes.constant(conditions.get(i));
            Object key = constant == null ? null : constant.value();
            if (key instanceof PhpString string) {
                boolean numeric = loose ? NumericStrings.parse(string) != null : ArrayKeys.isInteger(string);
                if (numeric || Literals.holdsPath(string)) {
                    return 0;
                }
            } else if (!(key instanceof Long)) {
                return 0;
            }
            types |= TypeNames.bitOf(key);
        }
        return types;
    }

    private void addEntry(PhpArray table, Expression condition) {
        Object key = Objects.requireNonNull(
                Objects.requireNonNull(Shapes.constant(condition)).value());
        if (!table.containsKey(key)) {
            table.put(key, (long) here());
        }
    }

    Operand match(Construct.Match match) {
        Operand subject = lower(match.subject());
        Operand matches = function().newTmp();
        List<Expression> conditions = new ArrayList<>();
        for (Construct.Arm arm : match.arms()) {
            conditions.addAll(arm.conditions());
        }
        boolean usesTable = foldKeys(conditions, false) != 0 && conditions.size() >= MIN_TABLE_CASES;
        boolean hasDefault = hasDefault(match);
        PhpArray table = new PhpArray();
        List<Op> jumps = new ArrayList<>();
        if (!usesTable) {
            for (Expression condition : conditions) {
                Opcode comparison = subject.isTemporary() ? Opcode.CASE_STRICT : Opcode.IS_IDENTICAL;
                emit(comparison, subject, lower(condition)).result = matches;
                jumps.add(emit(Opcode.JMPNZ, matches));
            }
        }
        Op toDefault = usesTable ? emit(Opcode.MATCH, subject, Operand.constant(table)) : emit(Opcode.JMP);
        if (!hasDefault) {
            toDefault.target = here();
            emit(Opcode.MATCH_ERROR, subject);
        }

        Operand result = Operand.constant(null);
        List<Op> toEnd = new ArrayList<>();
        int next = 0;
        for (Construct.Arm arm : match.arms()) {
            if (arm.conditions().isEmpty()) {
                toDefault.target = here();
            }
            for (int end = next + arm.conditions().size(); next < end; next++) {
                if (usesTable) {
                    addEntry(table, conditions.get(next));
                } else {
                    jumps.get(next).target = here();
                }
            }
            Operand value = lower(arm.result());
            result = toEnd.isEmpty() ? function().newTmp() : result;
            emit(Opcode.QM_ASSIGN, value).result = result;
            toEnd.add(emit(Opcode.JMP));
        }
        land(toEnd);
        if (subject.isTemporary()) {
            emit(Opcode.FREE, subject);
        }
        return result;
    }

    private boolean hasDefault(Construct.Match match) {
        boolean found = false;
        for (Construct.Arm arm : match.arms()) {
            if (arm.conditions().isEmpty() && found) {
                context.line = arm.line();
                throw error("Match expressions may only contain one default arm");
            }
            found |= arm.conditions().isEmpty();
        }
        return found;
    }
}
