package org.jumbophp.runtime.ext.pdopgsql;

import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.engine.Extension;

/** Names the extension. */
@BuiltinExtension("pdo_pgsql")
public final class PdoPgsqlExtension implements Extension {}
