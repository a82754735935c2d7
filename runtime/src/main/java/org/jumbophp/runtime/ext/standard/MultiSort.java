package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.PreferReference;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** {@code array_multisort}: sorts arrays together, as the columns of a table. */
final class MultiSort extends HybridSort {
    private final List<Column> columns = new ArrayList<>();

    private static final class Column {
        final @Nullable Object argument;
        final PhpArray array;
        final int[] positions;

        @Nullable
        Ordering ordering;

        int direction;

        Column(@Nullable Object argument, PhpArray array) {
            this.argument = argument;
            this.array = Temporaries.hold(array);
            positions = ArrayCopies.positionsOf(array);
        }
    }

    private MultiSort() {}

    @Builtin(value = "array_multisort", returns = "true")
    static void multisort(
            @PreferReference @Type("") @Nullable Object array, @PreferReference @Type("") @Nullable Object... rest) {
        MultiSort sort = new MultiSort();
        sort.addArgument(array, 1);
        for (int i = 0; i < rest.length; i++) {
            sort.addArgument(rest[i], i + 2);
        }
        sort.run();
    }

    private void addArgument(@Nullable Object argument, int number) {
        Object value = Reference.unwrap(argument);
        if (value instanceof PhpArray array) {
            columns.add(new Column(argument, array));
            return;
        }
        if (!(value instanceof Long flags)) {
            throw Errors.argumentTypeError(number, "must be an array or a sort flag");
        }
        Column column = columns.isEmpty() ? null : columns.get(columns.size() - 1);
        long kind = flags & ~Ordering.SORT_FLAG_CASE;
        boolean isDirection = kind == Ordering.SORT_ASC || kind == Ordering.SORT_DESC;
        if (kind < 0 || kind > Ordering.SORT_NATURAL) {
            throw Errors.argumentError(number, "must be a valid sort flag");
        } else if (column == null || (isDirection ? column.direction != 0 : column.ordering != null)) {
            throw Errors.argumentTypeError(
                    number, "must be an array or a sort flag that has not already been specified");
        } else if (isDirection) {
            column.direction = flags == Ordering.SORT_DESC ? -1 : 1;
        } else {
            column.ordering = Ordering.of(flags);
        }
    }

    private void run() {
        int[] rows = new int[columns.get(0).positions.length];
        for (Column column : columns) {
            if (column.positions.length != rows.length) {
                throw Errors.valueError("Array sizes are inconsistent");
            }
            column.ordering = column.ordering == null ? Ordering.of(Ordering.SORT_REGULAR) : column.ordering;
        }
        for (int i = 0; i < rows.length; i++) {
            rows[i] = i;
        }
        sort(rows);
        for (Column column : columns) {
            if (column.argument instanceof Reference variable) {
                PhpArray sorted = new PhpArray(rows.length);
                for (int row : rows) {
                    ArrayCopies.renumber(sorted, column.array, column.positions[row]);
                }
                variable.set(sorted);
            }
        }
    }

    @Override
    protected int compare(int first, int second) {
        for (Column column : columns) {
            int order = column.ordering.compare(
                    column.array.valueAt(column.positions[first]), column.array.valueAt(column.positions[second]));
            if (order != 0) {
                return column.direction < 0 ? -order : order;
            }
        }
        return 0;
    }
}
