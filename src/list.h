/* An intrusive circular list. A link that is in no list points to itself, so unlinking twice is harmless. */

#ifndef GASYNC_LIST_H
#define GASYNC_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct gasync_link {
	struct gasync_link *next;
	struct gasync_link *prev;
} gasync_link;

#define GASYNC_CONTAINER(pointer, type, member) ((type *) ((char *) (pointer) - (offsetof(type, member))))

/* The body must not unlink anything. */
#define GASYNC_LIST_FOREACH(link, list) for (gasync_link *link = (list)->next; link != (list); link = link->next)

static inline void gasync_list_init(gasync_link *list)
{
	list->next = list->prev = list;
}

static inline bool gasync_list_empty(const gasync_link *list)
{
	return list->next == list;
}

static inline bool gasync_linked(const gasync_link *link)
{
	return link->next != link;
}

static inline void gasync_list_append(gasync_link *list, gasync_link *link)
{
	gasync_link *last = list->prev;

	link->next = list;
	link->prev = last;
	last->next = link;
	list->prev = link;
}

static inline void gasync_list_prepend(gasync_link *list, gasync_link *link)
{
	gasync_list_append(list->next, link);
}

static inline void gasync_unlink(gasync_link *link)
{
	link->prev->next = link->next;
	link->next->prev = link->prev;
	gasync_list_init(link);
}

/* The list must not be empty. */
static inline gasync_link *gasync_list_shift(gasync_link *list)
{
	gasync_link *first = list->next;

	gasync_unlink(first);
	return first;
}

/* Moves all of from to the end of to. */
static inline void gasync_list_splice(gasync_link *to, gasync_link *from)
{
	if (!gasync_list_empty(from)) {
		from->next->prev = to->prev;
		to->prev->next = from->next;
		from->prev->next = to;
		to->prev = from->prev;
		gasync_list_init(from);
	}
}

#endif
