package org.jumbophp.runtime.ext.pdosqlite;

import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.engine.Extension;

/** Names the extension. */
@BuiltinExtension("pdo_sqlite")
public final class PdoSqliteExtension implements Extension {}
