package org.jumbophp.runtime.ext.zip;

import java.io.IOException;
import org.jumbophp.runtime.archive.ZipContents;
import org.jumbophp.runtime.archive.ZipMember;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.ArchivedStream;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/** {@code zip://archive#name}, for reading. */
public final class ZipWrapper extends StreamWrapper {
    public static final ZipWrapper INSTANCE = new ZipWrapper();

    private ZipWrapper() {
        super("zip wrapper", false);
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        Request request = Request.current();
        int hash = opening.path.indexOf('#');
        if (hash < 0 || !opening.mode.startsWith("r")) {
            throw failure("operation failed");
        }
        String path = opening.path.substring("zip://".length(), hash);
        OpenBasedir.require(request, path);
        try {
            for (ZipMember member : ZipContents.read(request.os.files.readAll(request.os.absolute(path)))
                    .members()) {
                if (member.readableName().equals(opening.path.substring(hash + 1))) {
                    return new ArchivedStream("zip", "rb", PhpString.wrap(member.contents()), null);
                }
            }
        } catch (IOException unreadable) {
            throw failure("operation failed");
        }
        throw failure("operation failed");
    }
}
