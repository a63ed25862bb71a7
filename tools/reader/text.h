#pragma once

/* A file's text in UTF-8, with lines that end in \n, in the arena. The path "-" is standard
   input. Messages call the file by `name`. The encoding is found if it is NULL. */
const char *fb_read_text(const char *path, const char *name, const char *encoding);
