package org.jumbophp.runtime.ext.date;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of several patterns matches the most text, with the earlier one winning a tie. Its automaton is made a
 * state at a time, as input needs it, and threads share it.
 *
 * <p>Patterns have groups, {@code |}, {@code ?}, {@code *}, {@code +} and sets. Outside a set, a lowercase letter matches
 * either case and {@code #} is a digit.
 */
final class LongestMatch {
    private static final int ALPHABET = 256;

    /** A step of a pattern. */
    private static final class Node {
        final List<Node> free = new ArrayList<>(2);
        String accepts = "";

        @Nullable
        Node next;

        int completes = Integer.MAX_VALUE;
    }

    /** The steps that some text can have reached. */
    private record State(
            Set<Node> nodes,
            boolean isDead,
            int completes,
            @Nullable State[] next) {}

    /** The index of the pattern, and the position after its match. */
    record Match(int pattern, int end) {}

    private final Map<Set<Node>, State> states = new HashMap<>();
    private final State start;
    private String pattern = "";
    private int position;

    LongestMatch(List<String> patterns) {
        Node root = new Node();
        for (int i = 0; i < patterns.size(); i++) {
            pattern = patterns.get(i);
            position = 0;
            alternatives(root).completes = i;
        }
        start = stateOf(List.of(root));
    }

    private static Node follow(Node from) {
        Node node = new Node();
        from.free.add(node);
        return node;
    }

    /** Each of these three adds what it reads after a node, and returns the node at its end. */
    private Node alternatives(Node from) {
        Node end = new Node();
        do {
            Node last = from;
            while (position < pattern.length() && pattern.charAt(position) != '|' && pattern.charAt(position) != ')') {
                last = repetition(last);
            }
            last.free.add(end);
        } while (position < pattern.length() && pattern.charAt(position++) == '|');
        return end;
    }

    private Node repetition(Node from) {
        Node first = follow(from);
        Node last = atom(first);
        char operator = position < pattern.length() ? pattern.charAt(position) : 0;
        if (operator != '?' && operator != '*' && operator != '+') {
            return last;
        }
        position++;
        Node end = follow(last);
        if (operator != '+') {
            first.free.add(end);
        }
        if (operator != '?') {
            last.free.add(first);
        }
        return end;
    }

    private Node atom(Node from) {
        char first = pattern.charAt(position++);
        if (first == '(') {
            return alternatives(from);
        }
        StringBuilder accepted = new StringBuilder();
        if (first == '[') {
            while (pattern.charAt(position) != ']') {
                char low = pattern.charAt(position++);
                boolean isRange = pattern.charAt(position) == '-' && pattern.charAt(position + 1) != ']';
                char high = isRange ? pattern.charAt(position + 1) : low;
                position += isRange ? 2 : 0;
                for (char member = low; member <= high; member++) {
                    accepted.append(member);
                }
            }
            position++;
        } else if (first == '#') {
            accepted.append("0123456789");
        } else {
            accepted.append(first).append(first < 0x80 ? Character.toUpperCase(first) : first);
        }
        from.accepts = accepted.toString();
        from.next = new Node();
        return from.next;
    }

    private State stateOf(List<Node> reached) {
        Set<Node> nodes = new HashSet<>(reached);
        Deque<Node> pending = new ArrayDeque<>(reached);
        int completes = Integer.MAX_VALUE;
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            completes = Math.min(completes, node.completes);
            for (Node other : node.free) {
                if (nodes.add(other)) {
                    pending.push(other);
                }
            }
        }
        State state = new State(nodes, nodes.isEmpty(), completes, new State[ALPHABET]);
        State known = states.putIfAbsent(nodes, state);
        return known == null ? state : known;
    }

    private synchronized State step(State from, char character) {
        List<Node> reached = new ArrayList<>();
        for (Node node : from.nodes()) {
            if (node.accepts.indexOf(character) >= 0) {
                reached.add(node.next);
            }
        }
        from.next()[character] = stateOf(reached);
        return from.next()[character];
    }

    /** The text holds one byte per char. */
    @Nullable
    Match find(String text, int from) {
        int best = -1;
        int end = from;
        State state = start;
        for (int i = from; i < text.length() && !state.isDead(); i++) {
            State next = state.next()[text.charAt(i)];
            state = next != null ? next : step(state, text.charAt(i));
            if (state.completes() != Integer.MAX_VALUE) {
                best = state.completes();
                end = i + 1;
            }
        }
        return best < 0 ? null : new Match(best, end);
    }
}
