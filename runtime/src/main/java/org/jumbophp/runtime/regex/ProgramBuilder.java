package org.jumbophp.runtime.regex;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns nodes into instructions. Counted groups are written out, as in PCRE2, so no loop needs a counter.
 *
 * <pre>
 *   (?:ab)*c   →   0 SPLIT 3;  1 LITERAL ab;  2 JUMP 0;  3 LITERAL c;  4 MATCH
 * </pre>
 *
 * The registers are each group's start and end, then those of {@link Machine}, then any that instructions need.
 */
final class ProgramBuilder {
    private static final int MAX_INSTRUCTIONS = 100_000;
    private static final int MAX_VARIABLE_LOOKBEHIND = 255;

    private final List<Instruction> code = new ArrayList<>();
    private final Groups groups;
    private final Lengths lengths;
    private final boolean utf;
    private final boolean hasVerbs;
    /** Whether nothing looks at a group or register before the match is over. */
    private final boolean isPlain;

    private final BitSet called = new BitSet();
    private final Map<Integer, Integer> groupStarts = new HashMap<>();
    /** What ACCEPT must run to end the open groups, innermost first, as far as the nearest assertion. */
    private Deque<Instruction> closers = new ArrayDeque<>();

    private List<Instruction> acceptJumps = new ArrayList<>();
    private int assertionRegister = -1;
    private int branchRegister = -1;
    private int assertionDepth;
    /** How many choices enclose the current node. At 0, every match passes through it once. */
    private int optionalDepth;

    int registerCount;
    /** A byte that every match holds, or -1. */
    int requiredByte = -1;

    ProgramBuilder(PatternParser parser, Lengths lengths) {
        this.lengths = lengths;
        groups = parser.groups;
        utf = parser.has(RegexOptions.UTF);
        hasVerbs = parser.hasVerbs;
        isPlain = !hasVerbs && groups.calls.isEmpty() && groups.reads.isEmpty();
        registerCount = 2 * (groups.count + 1) + Machine.OWN_REGISTERS;
        for (Node.Target target : groups.reads) {
            groups.resolve(target);
        }
        for (Node.Target target : groups.calls) {
            called.set(groups.resolve(target)[0]);
        }
    }

    Instruction[] build(Node root) {
        groupStarts.put(0, 0);
        emit(root);
        if (called.get(0)) {
            add(Instruction.RETURN, 0);
        }
        landAll(acceptJumps);
        add(Instruction.MATCH, 0);
        for (Instruction instruction : code) {
            if (instruction.operation == Instruction.CALL) {
                instruction.target = Objects.requireNonNull(groupStarts.get(instruction.operand));
            }
        }
        return code.toArray(new Instruction[0]);
    }

    private Instruction add(int operation, int operand) {
        if (code.size() == MAX_INSTRUCTIONS) {
            throw new RegexSyntaxException("regular expression is too large", 0);
        }
        Instruction instruction = new Instruction(operation, operand);
        code.add(instruction);
        return instruction;
    }

    private void land(Instruction jump) {
        jump.target = code.size();
    }

    private void landAll(List<Instruction> jumps) {
        for (Instruction jump : jumps) {
            land(jump);
        }
    }

    /** Fills a new register that is dead once its atomic construct ends, so that only a call can overwrite it early. */
    private int saveScratch(int operation) {
        add(operation, registerCount).undoable = !called.isEmpty();
        return registerCount++;
    }

    private void emitOptional(Node node) {
        optionalDepth++;
        emit(node);
        optionalDepth--;
    }

    private void emit(Node node) {
        if (node instanceof Node.Literal) {
            sequence(List.of(node));
        } else if (node instanceof Node.OneOf oneOf) {
            repeatSet(oneOf.set(), 1, 1, Node.Greed.POSSESSIVE);
        } else if (node instanceof Node.Sequence sequence) {
            sequence(sequence.items());
        } else if (node instanceof Node.Alternatives alternatives) {
            CharacterSet set = asSet(node);
            if (set != null) {
                emit(new Node.OneOf(set));
            } else {
                alternatives(alternatives.branches());
            }
        } else if (node instanceof Node.Capture capture) {
            capture(capture);
        } else if (node instanceof Node.Repeat repeat) {
            repeat(repeat);
        } else if (node instanceof Node.Atomic atomic) {
            int height = saveScratch(Instruction.SAVE_STACK);
            emit(atomic.body());
            add(Instruction.CUT, height);
        } else if (node instanceof Node.Look look) {
            look(look);
        } else if (node instanceof Node.Conditional conditional) {
            conditional(conditional);
        } else if (node instanceof Node.BackReference reference) {
            add(Instruction.REFERENCE, reference.options()).groups = groups.resolve(reference.target());
        } else if (node instanceof Node.Call call) {
            add(Instruction.CALL, groups.resolve(call.target())[0]);
        } else {
            simple((Node.Simple) node);
        }
    }

    private void sequence(List<Node> items) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (Node item : items) {
            if (!(item instanceof Node.Literal literal)) {
                flush(text);
                emit(item);
            } else if (utf && literal.codePoint() >= 0x80) {
                text.writeBytes(Character.toString(literal.codePoint()).getBytes(StandardCharsets.UTF_8));
            } else {
                text.write(literal.codePoint());
            }
        }
        flush(text);
    }

    private void flush(ByteArrayOutputStream text) {
        if (text.size() > 0) {
            byte[] literal = text.toByteArray();
            add(Instruction.LITERAL, 0).literal = literal;
            requiredByte = optionalDepth == 0 ? literal[literal.length - 1] & 0xFF : requiredByte;
            text.reset();
        }
    }

    /** The set of a node that matches exactly one character, or null. */
    private static @Nullable CharacterSet asSet(Node node) {
        if (node instanceof Node.Literal literal) {
            return CharacterSet.ofRanges(literal.codePoint(), literal.codePoint());
        } else if (node instanceof Node.OneOf oneOf) {
            return oneOf.set();
        } else if (node instanceof Node.Alternatives alternatives) {
            CharacterSet union = new CharacterSet();
            for (Node branch : alternatives.branches()) {
                CharacterSet set = asSet(branch);
                if (set == null) {
                    return null;
                }
                union.addAll(set);
            }
            return union;
        }
        return null;
    }

    private void repeatSet(CharacterSet set, int min, int max, Node.Greed greed) {
        // A run of a set that holds all that is not ASCII needs no decoding, if it is given back by whole characters.
        boolean isRun = set.holdsAllBeyondAscii() && max == Node.UNBOUNDED;
        boolean isBytes = !utf || set.isAscii();
        if (min != max && (greed == Node.Greed.LAZY ? min > 0 : !isBytes && isRun && min > 1)) {
            repeatSet(set, min, min, greed);
            repeatSet(set, 0, max == Node.UNBOUNDED ? max : max - min, greed);
            return;
        }
        Instruction repeat = add(
                !isBytes && !isRun
                        ? Instruction.CHARACTERS
                        : min == 1 && max == 1 ? Instruction.BYTE : Instruction.BYTES,
                0);
        repeat.min = min;
        repeat.max = max;
        repeat.greed = min == max ? Node.Greed.POSSESSIVE : greed;
        repeat.characters = set;
        repeat.bytes = isBytes || isRun ? set.bytes() : set.leadBytes();
        repeat.following = isBytes ? ByteClass.ANYTHING : ByteClass.BOUNDARIES;
    }

    private void alternatives(List<Node> branches) {
        List<Instruction> exits = new ArrayList<>();
        int outerRegister = branchRegister;
        branchRegister = hasVerbs ? registerCount++ : -1;
        for (int i = 0; i < branches.size(); i++) {
            Instruction split = i < branches.size() - 1 ? add(Instruction.SPLIT, 0) : null;
            if (hasVerbs) {
                add(Instruction.SAVE_STACK, branchRegister);
            }
            emitOptional(branches.get(i));
            if (split != null) {
                exits.add(add(Instruction.JUMP, 0));
                land(split);
            }
        }
        branchRegister = outerRegister;
        landAll(exits);
    }

    private void capture(Node.Capture capture) {
        int group = capture.group();
        boolean isEntry = called.get(group) && groupStarts.putIfAbsent(group, code.size()) == null;
        if (isPlain) {
            add(Instruction.SAVE, 2 * group).undoable = optionalDepth > 0;
            emit(capture.body());
            add(Instruction.SAVE, 2 * group + 1).undoable = optionalDepth > 0;
            return;
        }
        Instruction close = new Instruction(Instruction.CLOSE, group);
        close.min = registerCount++;
        add(Instruction.SAVE, close.min);
        closers.push(close);
        emit(capture.body());
        closers.pop();
        if (isEntry) {
            add(Instruction.RETURN, group);
        }
        code.add(close);
    }

    private void repeat(Node.Repeat repeat) {
        Node body = repeat.body();
        CharacterSet set = asSet(body);
        if (repeat.max() == 0) {
            // A call may still enter it.
            Instruction skip = add(Instruction.JUMP, 0);
            emitOptional(body);
            land(skip);
        } else if (set != null) {
            repeatSet(set, repeat.min(), repeat.max(), repeat.greed());
        } else if (repeat.greed() == Node.Greed.POSSESSIVE) {
            emit(new Node.Atomic(new Node.Repeat(body, repeat.min(), repeat.max(), Node.Greed.GREEDY)));
        } else {
            repeatGroup(body, repeat.min(), repeat.max(), repeat.greed() == Node.Greed.LAZY);
        }
    }

    private void repeatGroup(Node body, int min, int max, boolean lazy) {
        boolean loops = max == Node.UNBOUNDED;
        List<Instruction> exits = new ArrayList<>();
        for (int i = loops ? 1 : 0; i < min; i++) {
            // Backtracking from a later copy must find what this one captured.
            emitOptional(body);
        }
        for (int i = min; !loops && i < max; i++) {
            exits.add(choice(lazy));
            emitOptional(body);
        }
        if (loops) {
            if (min == 0) {
                exits.add(choice(lazy));
            }
            int top = code.size();
            int start = hasVerbs || lengths.of(body).min() == 0 ? registerCount++ : -1;
            if (start >= 0) {
                add(Instruction.SAVE, start);
            }
            emitOptional(body);
            if (start >= 0) {
                exits.add(add(Instruction.JUMP_IF_STILL, start));
            }
            Instruction split = add(Instruction.SPLIT, 0);
            if (lazy) {
                split.target = top;
            } else {
                exits.add(split);
                add(Instruction.JUMP, 0).target = top;
            }
        }
        landAll(exits);
    }

    /** Chooses between what comes next and the target of the result. */
    private Instruction choice(boolean prefersTarget) {
        Instruction split = add(Instruction.SPLIT, 0);
        if (!prefersTarget) {
            return split;
        }
        Instruction jump = add(Instruction.JUMP, 0);
        land(split);
        return jump;
    }

    private void look(Node.Look look) {
        CharacterSet set = asSet(look.body());
        if (set != null && (!utf || set.isAscii())) {
            add(Instruction.ANCHOR, look.behind() ? Anchors.AFTER_BYTE : Anchors.BEFORE_BYTE).bytes =
                    look.negative() ? set.bytes().complement() : set.bytes();
            return;
        }
        int height = saveScratch(Instruction.SAVE_STACK);
        if (look.negative()) {
            Instruction split = add(Instruction.SPLIT, 0);
            split.negative = true;
            assertionBody(look, false);
            add(Instruction.UNWIND, height);
            land(split);
        } else {
            passingAssertion(look, height, false);
        }
    }

    private void passingAssertion(Node.Look look, int height, boolean isCondition) {
        int start = registerCount++;
        add(Instruction.SAVE, start).undoable = !look.atomic() || !called.isEmpty();
        assertionBody(look, isCondition);
        if (look.atomic()) {
            add(Instruction.CUT, height);
        }
        add(Instruction.RESTORE, start);
    }

    private void assertionBody(Node.Look look, boolean isCondition) {
        Deque<Instruction> outerClosers = closers;
        List<Instruction> outerJumps = acceptJumps;
        int outerAssertion = assertionRegister;
        int outerBranch = branchRegister;
        closers = new ArrayDeque<>();
        acceptJumps = new ArrayList<>();
        branchRegister = hasVerbs ? saveScratch(Instruction.SAVE_STACK) : -1;
        // As with PCRE2's JIT, a verb in a positive assertion acts on the whole match.
        assertionRegister = look.negative() || isCondition ? branchRegister : outerAssertion;
        assertionDepth++;
        emitOptional(look.behind() ? behind(look) : look.body());
        landAll(acceptJumps);
        assertionDepth--;
        closers = outerClosers;
        acceptJumps = outerJumps;
        assertionRegister = outerAssertion;
        branchRegister = outerBranch;
    }

    /** Rewrites each branch to step back first: by every length that it can have, longest first. */
    private Node behind(Node.Look look) {
        List<Node> rewritten = new ArrayList<>();
        for (Node branch : look.body() instanceof Node.Alternatives all ? all.branches() : List.of(look.body())) {
            Lengths.Range range = lengths.of(branch);
            if (range.max() == Node.UNBOUNDED) {
                throw new RegexSyntaxException("length of lookbehind assertion is not limited", look.offset());
            } else if (range.min() == range.max()) {
                rewritten.add(new Node.Sequence(List.of(new Node.Simple(Instruction.BACK, range.max()), branch)));
                continue;
            } else if (range.max() > MAX_VARIABLE_LOOKBEHIND) {
                throw new RegexSyntaxException(
                        "branch too long in variable-length lookbehind assertion", look.offset());
            }
            List<Node> steps = new ArrayList<>();
            for (int length = range.max(); length >= range.min(); length--) {
                steps.add(new Node.Simple(Instruction.BACK, length));
            }
            int end = registerCount++;
            rewritten.add(new Node.Sequence(List.of(
                    new Node.Simple(Instruction.SAVE, end),
                    new Node.Alternatives(steps),
                    branch,
                    new Node.Simple(Instruction.JUMP_IF_STILL, end))));
        }
        return rewritten.size() == 1 ? rewritten.get(0) : new Node.Alternatives(rewritten);
    }

    private void conditional(Node.Conditional conditional) {
        Node condition = conditional.condition();
        boolean swapped = false;
        Instruction otherwise;
        if (condition instanceof Node.Look look) {
            int height = saveScratch(Instruction.SAVE_STACK);
            otherwise = add(Instruction.SPLIT, 0);
            passingAssertion(look, height, true);
            swapped = look.negative();
        } else if (condition instanceof Node.IsSet isSet) {
            otherwise = add(Instruction.JUMP_UNLESS_SET, 0);
            otherwise.groups = groups.resolve(isSet.target());
        } else if (condition instanceof Node.InCall inCall) {
            otherwise = add(Instruction.JUMP_UNLESS_CALLED, 0);
            otherwise.groups = inCall.target() == null ? otherwise.groups : groups.resolve(inCall.target());
        } else {
            otherwise = add(Instruction.JUMP, 0);
        }
        emitOptional(swapped ? conditional.no() : conditional.yes());
        Instruction exit = add(Instruction.JUMP, 0);
        land(otherwise);
        emitOptional(swapped ? conditional.yes() : conditional.no());
        land(exit);
    }

    private void simple(Node.Simple simple) {
        int operation = simple.operation();
        if (simple.name() != null && operation != Instruction.SKIP) {
            add(Instruction.MARK, operation == Instruction.MARK ? 1 : 0).name = simple.name();
        }
        switch (operation) {
            case Instruction.MARK -> {}
            case Instruction.BYTE ->
                add(operation, 0).bytes = new CharacterSet().inverse().bytes();
            case Instruction.COMMIT, Instruction.PRUNE, Instruction.SKIP ->
                add(operation, assertionRegister).name = simple.name();
            case Instruction.THEN -> add(operation, branchRegister);
            case Instruction.JUMP_IF_STILL -> {
                Instruction jump = add(operation, simple.operand());
                add(Instruction.FAIL, 0);
                land(jump);
            }
            case Instruction.ACCEPT -> {
                if (assertionDepth == 0) {
                    add(operation, 0);
                }
                code.addAll(closers);
                acceptJumps.add(add(Instruction.JUMP, 0));
            }
            default -> add(operation, simple.operand());
        }
    }
}
