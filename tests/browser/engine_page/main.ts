/** A page that holds nothing but the engine, for tests to drive. */

import * as calls from "../../../site_templates/src/engine/calls";
import * as files from "../../../site_templates/src/engine/files";
import * as python from "../../../site_templates/src/engine/python";

Object.assign(window, calls, files, python);
