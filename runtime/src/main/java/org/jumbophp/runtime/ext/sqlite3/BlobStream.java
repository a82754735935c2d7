package org.jumbophp.runtime.ext.sqlite3;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;

/** One value of a table as a stream of fixed length. It is read whole, and each write is stored at once. */
public final class BlobStream extends Stream {
    private final PhpObject owner;
    private final SqliteStatement update;
    private final byte[] contents;
    private int offset;

    private BlobStream(PhpObject owner, SqliteStatement update, byte[] contents, boolean isWritable) {
        super(isWritable ? "r+b" : "rb");
        this.owner = Counts.retain(owner);
        this.update = update;
        this.contents = contents;
    }

    private static String quote(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    public static BlobStream open(
            PhpObject owner, SqliteDatabase database, String schema, String table, String column, long row, long flags)
            throws SqlFailure {
        String source = quote(schema) + "." + quote(table);
        SqliteStatement select =
                new SqliteStatement(database, "SELECT " + quote(column) + " FROM " + source + " WHERE rowid = " + row);
        try {
            if (!select.step()) {
                throw new SqlFailure("HY000", 1, "no such rowid: " + row);
            } else if (!(select.value(0) instanceof PhpString value)) {
                throw new SqlFailure(
                        "HY000",
                        1,
                        "cannot open value of type "
                                + (select.value(0) == null
                                        ? "null"
                                        : select.value(0) instanceof Long ? "integer" : "real"));
            } else {
                String stored = select.type(0) == SqliteStatement.TEXT ? "CAST(? AS TEXT)" : "?";
                SqliteStatement update = new SqliteStatement(
                        database,
                        "UPDATE " + source + " SET " + quote(column) + " = " + stored + " WHERE rowid = " + row);
                return new BlobStream(owner, update, value.toByteArray(), (flags & SqliteDatabase.READ_WRITE) != 0);
            }
        } finally {
            select.close();
        }
    }

    @Override
    public String kind() {
        return "SQLite3";
    }

    @Override
    protected int readRaw(byte[] target, int start, int length) {
        int count = Math.min(length, contents.length - offset);
        System.arraycopy(contents, offset, target, start, count);
        offset += count;
        ended = offset == contents.length;
        return count;
    }

    @Override
    protected int writeRaw(byte[] source, int start, int length) {
        if (length > contents.length - offset || !mode.contains("+")) {
            Errors.builtinWarning(
                    mode.contains("+")
                            ? "It is not possible to increase the size of a BLOB"
                            : "Can't write to blob stream: is open as read only");
            return FAILED;
        }
        System.arraycopy(source, start, contents, offset, length);
        try {
            update.bind(1, PhpString.copyOf(contents, 0, contents.length), true);
            update.step();
        } catch (SqlFailure failure) {
            return FAILED;
        }
        offset += length;
        return length;
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    protected boolean seekRaw(long distance, int whence) {
        long target = distance + (whence == 0 ? 0 : whence == 1 ? offset : contents.length);
        offset = (int) Math.max(0, Math.min(target, contents.length));
        position = offset;
        return offset == target;
    }

    @Override
    protected void closeRaw() {
        update.close();
        Counts.drop(owner);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        super.visitChildren(visitor);
        visitor.accept(isClosed() ? null : owner);
    }
}
