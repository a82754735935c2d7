package org.jumbophp.runtime.ext.standard.stream;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.value.PhpString;

/** A file from an archive, in memory. What it holds when it closes goes to the saver, if it has one. */
public final class ArchivedStream extends MemoryStream {
    private final String kind;
    private final @Nullable Consumer<PhpString> saver;

    public ArchivedStream(String kind, String mode, PhpString contents, @Nullable Consumer<PhpString> saver) {
        super(mode, NEVER_MOVES);
        this.kind = kind;
        this.saver = saver;
        preload(contents);
    }

    @Override
    public String kind() {
        return kind;
    }

    @Override
    protected void closeRaw() {
        PhpString contents = saver != null && seek(0, OpenFile.SEEK_SET) ? readAll(-1) : PhpString.EMPTY;
        super.closeRaw();
        if (saver != null) {
            saver.accept(contents);
        }
    }
}
